"""This module turns an outline into accesskit's tree of nodes."""

from collections.abc import Hashable, Sequence
from itertools import count
from types import ModuleType
from typing import Any, NamedTuple

from game import narration
from scenes.core.display import TITLE
from scenes.reader.outline import Item, Outline
from sprites.paint.transcript import Pixels
from sprites.widgets import Widget

#: The ids of the nodes that are always there. The game's has the focus while no widget does.
_WINDOW, _MENU_BAR, _GAME, _TEXT, _LOG = range(5)


class Announcement(NamedTuple):
    """An announcement is known by its time too, so that the same words can be said again."""

    seconds: float
    words: str


class Tree:
    """A tree gives each part of the screen a node, which keeps its id for as long as it shows."""

    def __init__(self, accesskit: ModuleType) -> None:
        self._kit = accesskit
        self._unused_ids = count(_LOG + 1)
        self._ids: dict[Hashable, int] = {}
        self._earlier_ids: dict[Hashable, int] = {}
        self._nodes: list[tuple[int, Any]] = []
        #: The item that each node of the last update stands for, by the node's id.
        self.items: dict[int, Item] = {}

    def update(
        self, outline: Outline, announcements: Sequence[Announcement], window: Pixels
    ) -> Any:
        """Return accesskit's `TreeUpdate` with the whole tree, for a window with this box."""
        kit = self._kit
        self._earlier_ids, self._ids, self._nodes, self.items = self._ids, {}, [], {}
        table = narration.state(outline.table) if outline.table else []
        texts = dict.fromkeys(filter(None, [outline.title, *table]), window)
        texts |= {each.text: each.box or window for each in outline.sentences}
        labels = [self._add_text(text, box) for text, box in texts.items()]
        widgets = [self._add_item(item) for item in outline.widgets]
        menus = [self._add_item(item) for item in outline.menus]
        log = [self._add_announcement(each) for each in announcements]
        parts = [_MENU_BAR, _GAME, _TEXT, *widgets, _LOG]
        self._add_group(_WINDOW, kit.Role.WINDOW, TITLE, window, parts)
        self._add_group(_MENU_BAR, kit.Role.MENU_BAR, "Menus", window, menus)
        self._add_group(_GAME, kit.Role.GROUP, "Game", window, []).add_action(kit.Action.FOCUS)
        # The text is kept apart, or a reader would say it all again as the focus came in.
        self._add_group(_TEXT, kit.Role.GROUP, "Text on the screen", window, labels)
        self._add_group(_LOG, kit.Role.GROUP, "Announcements", window, log)
        focus = next((id_ for id_, item in self.items.items() if item is outline.focused), _GAME)
        update = kit.TreeUpdate(focus)
        update.tree, update.nodes = kit.Tree(_WINDOW), self._nodes
        return update

    def _add(self, identity: Hashable, node: Any) -> int:
        id_ = self._ids[identity] = self._earlier_ids.get(identity) or next(self._unused_ids)
        self._nodes.append((id_, node))
        return id_

    def _node(self, role: Any, box: Pixels) -> Any:
        node, (left, top, width, height) = self._kit.Node(role), box
        node.set_bounds(self._kit.Rect(left, top, left + width, top + height))
        return node

    def _add_group(self, id_: int, role: Any, name: str, box: Pixels, children: list[int]) -> Any:
        node = self._node(role, box)
        node.set_label(name)
        node.set_children(children)
        self._nodes.append((id_, node))
        return node

    def _add_text(self, text: str, box: Pixels) -> int:
        node = self._node(self._kit.Role.LABEL, box)
        node.set_value(text)
        return self._add(text, node)

    def _add_announcement(self, announcement: Announcement) -> int:
        """Add a node that is spoken as it appears."""
        node = self._kit.Node(self._kit.Role.LABEL)
        node.set_value(announcement.words)
        node.set_live(self._kit.Live.POLITE)
        return self._add(announcement, node)

    def _add_item(self, item: Item) -> int:
        kit, description = self._kit, item.description
        node = self._node(getattr(kit.Role, description.role.name), item.box)
        node.set_label(description.name)
        if item.details:
            node.set_description(item.details)
        if description.key:
            node.set_keyboard_shortcut(description.key)
        if description.is_on is not None:
            node.set_toggled(kit.Toggled.TRUE if description.is_on else kit.Toggled.FALSE)
        node.set_children([self._add_item(row) for row in item.rows])
        if description.value is not None:
            self._add_value(node, item, description.value)
        for action in self._actions(item) if item.is_enabled else ():
            node.add_action(action)
        if not item.is_enabled:
            node.set_disabled()
        # With its name in its identity, a widget that becomes something else is read out anew.
        id_ = self._add((item.identity, description.name), node)
        self.items[id_] = item
        return id_

    def _actions(self, item: Item) -> list[Any]:
        action = self._kit.Action
        can_step = isinstance(item.identity, Widget) and item.identity.can_step
        return [
            action.FOCUS,
            action.CLICK,
            *([action.INCREMENT, action.DECREMENT] if can_step else []),
        ]

    def _add_value(self, node: Any, item: Item, value: str) -> None:
        """Give a node its value, also as a run of text, which is where AT-SPI looks for it."""
        kit = self._kit
        run = self._node(kit.Role.TEXT_RUN, item.box)
        run.set_value(value)
        run.set_character_lengths([len(character.encode()) for character in value])
        run_id = self._add((item.identity, item.description.name, "value"), run)
        node.set_value(value)
        node.set_children([run_id])
        caret = item.description.caret
        place = kit.TextPosition(run_id, len(value) if caret is None else caret)
        node.set_text_selection(kit.TextSelection(place, place))
