"""This module has the pictures that the counting lessons share, and puts a page together."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game import Rules
from game.cards import DECK
from game.course.counting.page_text import CountingPageText
from game.narration import tray_words
from game.text import signed_number
from scenes.course.illustrations import Bar, Bars
from scenes.course.lesson import Illustration, LessonPage
from scenes.quiz.listed import MakeQuestion
from sprites.paint.canvas import Canvas
from sprites.table.card import deck_for
from sprites.table.discard_tray import discard_tray

#: This makes a picture, given its heading and its caption.
MakePicture = Callable[[str, str], Illustration]


class TrayPicture(Illustration):
    """This shows the discard tray when `left` decks are still to be dealt."""

    def __init__(self, heading: str, caption: str, left: float) -> None:
        super().__init__(heading, caption)
        self.left = left

    def in_words(self, rules: Rules) -> str:
        return tray_words(round((rules.decks - self.left) * len(DECK)), rules.decks)

    def draw_picture(self, canvas: Canvas, box: FRect, rules: Rules, *, four_colour: bool) -> None:
        whole, back = len(DECK) * rules.decks, deck_for(rules, four_colour).back
        canvas.put(
            discard_tray(whole - round(self.left * len(DECK)), whole, back, 0.94), box.center
        )


def percent_bars(shares: Sequence[tuple[str, float]], weight: float = Bars.weight) -> MakePicture:
    """Return what makes a chart of labelled gains per unit bet. Those above 0 are lit."""
    bars = [Bar(label, share, f"{signed_number(100 * share, 1)}%") for label, share in shares]
    lit = [place for place, bar in enumerate(bars) if bar.value > 0]
    return weighted(lambda heading, caption: Bars(heading, caption, bars, lit), weight)


def weighted(make: MakePicture, weight: float) -> MakePicture:
    """Return what makes the same picture, with another share of the page's width."""

    def make_weighted(heading: str, caption: str) -> Illustration:
        picture = make(heading, caption)
        picture.weight = weight
        return picture

    return make_weighted


def page_of(
    text: CountingPageText, pictures: Sequence[MakePicture], try_it: Sequence[MakeQuestion] = ()
) -> LessonPage:
    """Return the page with this text, whose headings and captions go to `pictures` in turn."""
    made = [make(*words) for make, words in zip(pictures, text.pictures, strict=True)]
    return LessonPage(text.rule, text.reason, made, text.footnote, try_it)
