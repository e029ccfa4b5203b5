"""Stands in for a screen reader. The game's own link and accesskit's real nodes lie under it."""

from types import SimpleNamespace

import pytest

from scenes.reader.link import Link


class Listener:
    """Listens to a player's game. It takes the place of accesskit's adapter for any system."""

    def __init__(self, player, *, is_running=True):
        accesskit = self.accesskit = pytest.importorskip("accesskit")
        self.player, self.updates, self._heard = player, 0, []
        self.nodes, self._focus = {}, None
        system = SimpleNamespace(
            Adapter=lambda came, take, left: self._attach(came, take),
            SubclassingAdapter=lambda window, came, take: self._attach(came, take),
            add_focus_forwarder_to_window_class=lambda name: None,
        )
        system.SubclassingAdapter.for_window = system.SubclassingAdapter
        systems = dict.fromkeys(("unix", "windows", "macos"), system)
        link = Link(SimpleNamespace(**vars(accesskit) | systems), player.context.display.window)
        player.app.screen_reader._connect = lambda: link
        player.app.screen_reader.start()
        if is_running:
            self.start()

    def _attach(self, came, take):
        self._came, self._take = came, take
        return self

    def start(self):
        self._came()
        self.player.wait()

    def update_if_active(self, make_update):
        update, before = make_update(), self.nodes
        self.nodes, self._focus, self.updates = dict(update.nodes), update.focus, self.updates + 1
        # The real adapter ends the process if any of these is untrue.
        children = [child for node in self.nodes.values() for child in node.children]
        assert len(self.nodes) == len(update.nodes) == len(children) + 1
        assert set(children) == self.nodes.keys() - {update.tree.root}
        assert update.focus in self.nodes
        self._heard += [node.value for id_, node in update.nodes if node.live and id_ not in before]

    def update_window_focus_state(self, has_focus):
        self.has_focus = has_focus

    update_view_focus_state = update_window_focus_state

    @property
    def focused(self):
        return self.nodes[self._focus]

    def announcements(self):
        """Those made since the last call."""
        heard, self._heard = self._heard, []
        return heard

    def heard(self):
        return " ".join(self.announcements())

    def node(self, name):
        (found,) = (node for node in self.nodes.values() if node.label == name)
        return found

    def ask(self, action, name):
        """Request an action, such as "CLICK", of the node with this name."""
        (target,) = (id_ for id_, node in self.nodes.items() if node.label == name)
        self._take(SimpleNamespace(action=getattr(self.accesskit.Action, action), target=target))
        self.player.think()
        return self

    def press(self, key):
        self.player.press(key.lower()).think()
