"""This module reads a frame back as an outline: its sentences, its widgets and the menus."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from pygame import FRect, Rect

from game.narration import ShownTable
from sprites.paint.canvas import Canvas
from sprites.paint.transcript import Passage, Pixels
from sprites.widgets import Controls, MenuBar, MenuItem, Widget
from sprites.widgets.description import Description

#: Two lines of text are in one row if their middles differ by less than this share of a height.
_LEVEL = 0.2


class Item(NamedTuple):
    """An item is a widget, or a title or a row of the menus, as it is in one frame."""

    #: What it is known by from frame to frame. For a widget, that is the widget.
    identity: Hashable
    description: Description
    box: Pixels
    is_enabled: bool
    has_focus: bool
    #: Any other words that are drawn on it.
    details: str = ""
    #: If it is the title of the open menu, these are that menu's rows.
    rows: tuple["Item", ...] = ()


class Outline(NamedTuple):
    """An outline is all that a screen reader is shown of one frame."""

    title: str = ""
    subject: object = None
    table: ShownTable | None = None
    sentences: tuple[Passage, ...] = ()
    widgets: tuple[Item, ...] = ()
    menus: tuple[Item, ...] = ()

    @property
    def focused(self) -> Item | None:
        """Return the item that keys go to. An open menu takes them from any widget."""
        rows = (row for title in self.menus for row in title.rows)
        return next((item for item in (*rows, *self.menus, *self.widgets) if item.has_focus), None)


def outline_of(canvas: Canvas, controls: Controls, menu_bar: MenuBar) -> Outline:
    """Return the outline of the frame on `canvas`, whose top scene has these `controls`."""
    transcript, ringed = canvas.transcript, controls.ringed
    widgets = [
        _item(canvas, widget, has_focus=widget is ringed)
        for widget in controls.widgets
        if widget in transcript.on_widgets
    ]
    names = {item.description.name for item in widgets}  # the labels beside them
    sentences = sentences_of(each for each in transcript.passages if each.text not in names)
    menus = tuple(_menus(canvas, menu_bar))
    return Outline(
        transcript.title, transcript.subject, transcript.table, sentences, tuple(widgets), menus
    )


def _menus(canvas: Canvas, menu_bar: MenuBar) -> Iterator[Item]:
    def item_of(place: Hashable, item: MenuItem, box: FRect, has_focus: bool) -> Item:
        return Item(
            place, item.describe(), canvas.pixels(box), item.enabled, has_focus, item.note_text
        )

    for place, (title, box, is_open) in enumerate(menu_bar.shown_titles(canvas)):
        shown = menu_bar.shown_rows(canvas) if is_open else ()
        rows = tuple(item_of((place, row), *each) for row, each in enumerate(shown))
        yield item_of(place, title, box, is_open)._replace(rows=rows)


def _item(canvas: Canvas, widget: Widget, *, has_focus: bool) -> Item:
    description = widget.describe()
    told = f"{description.name} {description.value} {description.key}"
    untold = [each for each in canvas.transcript.on_widgets[widget] if each.text not in told]
    details = " ".join(each.text for each in sentences_of(untold))
    return Item(widget, description, canvas.pixels(widget.box), widget.enabled, has_focus, details)


def sentences_of(passages: Iterable[Passage]) -> tuple[Passage, ...]:
    """Return passages as they should be spoken, with those that belong together joined.

    A label belongs with what follows it, and so do the cells of one row of a table. Read alone, a
    figure that has changed would mean nothing.
    """
    sentences: list[Passage] = []
    for passage in passages:
        if sentences and sentences[-1].text.endswith(passage.text) and passage.text.endswith("."):
            continue  # a picture's caption that is its words over again
        if sentences and (joint := _joint(sentences[-1], passage)):
            start = sentences.pop()
            sentences.append(passage._replace(text=f"{start.text}{joint}{passage.text}"))
        else:
            sentences.append(passage)
    return tuple(each._replace(text=as_sentence(each.text)) for each in sentences)


def _joint(first: Passage, second: Passage) -> str:
    """Return what joins two passages that belong together, or "" if they do not."""
    if first.is_quiet != second.is_quiet or first.text.endswith((".", "?", "!")):
        return ""
    if first.text.endswith((",", ":")):
        return " "
    if first.is_label and not second.is_label:
        return ": "
    if second.text[0].islower():
        return ", "
    if first.box and second.box:
        one, other = Rect(first.box), Rect(second.box)
        if abs(one.centery - other.centery) < _LEVEL * one.height:
            return ", "
    return ""


def as_sentence(text: str) -> str:
    """Return text with a stop at its end, so that a voice pauses there.

    >>> as_sentence("Hand 2 · $20")
    'Hand 2, $20.'
    """
    text = " ".join(text.split()).replace(" · ", ", ")
    return text if text.rstrip("”").endswith((".", "?", "!", "…")) else f"{text}."
