"""This module decides what a screen reader says unasked, and what it says on request."""

from collections.abc import Iterator

from game import narration
from scenes.reader.outline import Item, Outline, as_sentence
from sprites.widgets.actions import Action, cap_of

#: Readers pass over punctuation, so these keys are spelled out.
_SPOKEN_KEYS = {"?": "question mark", "←": "left arrow", "→": "right arrow"}


def what_is_new(before: Outline, now: Outline) -> list[str]:
    """Return the sentences for what a sighted player would notice from one frame to the next."""
    is_new_screen = now.title not in ("", before.title)
    table_news = narration.news(before.table, now.table) if now.table else []
    said = [as_sentence(now.title), *table_news] if is_new_screen else [*table_news]
    is_new_subject = now.subject != before.subject
    heard = () if is_new_subject else before.sentences
    known = {(each.text, each.serial) for each in heard if not each.is_quiet}
    said += [
        each.text
        for each in now.sentences
        if not (each.is_quiet or (each.text, each.serial) in known)
    ]
    said += _new_values(before, now)
    has_moved_on = is_new_subject or table_news or _keys(now) != _keys(before)
    if is_new_screen or (has_moved_on and _offers_a_choice(now)):
        said += _keys(now)
    return said


def everything(now: Outline) -> list[str]:
    """Return the sentences for the whole of a frame, with the table first."""
    table = narration.state(now.table) if now.table else []
    title = [as_sentence(now.title)] if now.title else []
    values = [_value_words(item) for item in now.widgets if item.description.value]
    return [*table, *title, *(each.text for each in now.sentences), *values, *_keys(now)]


def _new_values(before: Outline, now: Outline) -> Iterator[str]:
    """Yield each value that has changed. What is being typed is for the reader to echo."""
    earlier = {item.identity: item.description.value for item in before.widgets}
    for item in now.widgets:
        value, is_typed = item.description.value, item.description.caret is not None
        if earlier.get(item.identity, value) != value and not is_typed:
            yield _value_words(item)


def _value_words(item: Item) -> str:
    return as_sentence(f"{item.description.name}: {item.description.value or 'empty'}")


def _offers_a_choice(outline: Outline) -> bool:
    """Return False if no key does anything but go back, as while the cards fly."""
    keys = {item.description.key for item in outline.widgets if item.is_enabled}
    return bool(keys - {"", cap_of(Action.BACK)})


def _keys(outline: Outline) -> list[str]:
    """Return a list with the sentence that names the keys that do something just now, if any."""
    buttons = (item.description for item in outline.widgets if item.is_enabled)
    keys = [
        f"{_SPOKEN_KEYS.get(button.key, button.key)} for {button.name.rstrip('.')}"
        for button in buttons
        if button.key
    ]
    return [f"Press {'; '.join(keys)}."] if keys else []
