"""This module has the text of the lessons on the decks left and on the true count."""

from game.counting.count import Count
from game.counting.words import count_text
from game.course.counting.page_text import CountingPageText, to_pass
from game.course.steps import Step
from game.drills.skill_words import (
    decks_figure,
    decks_words,
    division,
    leeway_words,
    step_words,
    worked_division,
)

TRUE_TASK = (
    "Turn 20 running counts into true counts. Rounding down, dropping the fraction and rounding "
    f"to the nearest are all right. {to_pass(Step.TRUE)}"
)


def decks_task(decks: int) -> str:
    """Return what the test on the tray asks."""
    return (
        f"Look at 10 trays, and say how many decks are left. Anything within {leeway_words(decks)} "
        f"is right. {to_pass(Step.DECKS)}"
    )


def _tray_labels(heading: str, decks: int, left: float) -> tuple[str, str]:
    gone = f"{decks} − {decks_figure(decks - left)}"
    return heading, f"{gone} leaves {decks_words(left)}."


def reading_the_tray(decks: int, left: float) -> CountingPageText:
    """Return the page on what the tray shows. Its middle picture has `left` decks to come."""
    return CountingPageText(
        "Look at the tray, and take it from the whole shoe.",
        "The shoe is all the cards in the game, and the dealer stacks the used ones in a clear "
        "tray. You will need to know how many are left, and the tray is the part that you can see.",
        [
            ("After the shuffle", f"The tray is empty: {decks_words(decks)} to come."),
            _tray_labels(f"{decks_words(decks - left)} in the tray", decks, left),
            ("The whole shoe", f"{decks_words(decks)} would reach the rim."),
        ],
        "The question is always how many decks are left, not how many have gone.",
    )


def landmarks(decks: int) -> CountingPageText:
    """Return the page on judging by halves and quarters."""
    marks = {"A quarter full": 0.75, "Half full": 0.5, "Three quarters full": 0.25}
    return CountingPageText(
        "Find halfway first. Then go by quarters.",
        "The eye is poor at measuring a stack, and good at halving. Learn these three "
        "trays, and place any other between them.",
        [_tray_labels(heading, decks, decks * share) for heading, share in marks.items()],
        "Judge the front edge of the stack against the front rim.",
    )


def near_enough(decks: int, lefts: list[float]) -> CountingPageText:
    """Return the page on how finely to judge. Its trays have `lefts` decks to come."""
    return CountingPageText(
        f"The nearest {step_words(decks)} is near enough.",
        "Nobody judges a tray exactly, and a small error seldom changes a bet. Take most care "
        "late in the shoe, where the same error is a larger share of what is left.",
        [
            _tray_labels(heading, decks, left)
            for heading, left in zip(("Late", "Later", "Later still"), lefts, strict=True)
        ],
        f"These trays are a {step_words(decks)} apart.",
    )


def why_divide(counts: list[Count]) -> CountingPageText:
    """Return the page on why the same running count can be worth more or less."""
    running = count_text(counts[0].running)
    return CountingPageText(
        "Divide the running count by the decks left.",
        f"A running count of {running} means little when the extra high cards are spread thin, and "
        "a lot when few cards are left. The count for each deck is the true count.",
        [
            *((f"{decks_words(each.decks)} left", worked_division(each)) for each in counts),
            ("Your edge", "The running count is the same in both."),
        ],
        "Bets and moves go by the true count. Then go back to your running count, and carry it on.",
    )


def rounding() -> CountingPageText:
    """Return the page on dropping the fraction."""
    return CountingPageText(
        "Round down to a whole number.",
        "You do not need the decimals. Just ask how many whole times the decks go into the count. "
        "Rounding down keeps you from betting on an edge that is not quite there.",
        [
            ("Above 0", "Drop what is left over."),
            ("Below 0", "Down means further from 0."),
        ],
        "Some players round to the nearest, or just drop the fraction. Those are marked right too.",
    )


def fractions(decks: int) -> CountingPageText:
    """Return the page on dividing by a fraction."""
    trick = (
        ("With a half, double both", "Doubling both numbers leaves the answer the same.")
        if decks > 2
        else ("With quarters, multiply both by 4", "That leaves the answer the same.")
    )
    return CountingPageText(
        "Get rid of the fraction before you divide.",
        "Whole numbers are easier. And with less than one deck left, the true count is further "
        "from 0 than the running count: with half a deck, it is twice as far.",
        [trick, ("Under one deck", "Here dividing makes the number grow.")],
    )


def sum_line(count: Count) -> tuple[str, str]:
    """Return a division in words, and its true count."""
    return (f"{division(count)} is {count_text(round(count.unrounded, 1))}"), _true(count)


def scaled_line(count: Count, times: int) -> tuple[str, str]:
    """Return a division with both numbers made `times` larger, and its true count."""
    easier = Count(count.running * times, count.unseen * times)
    return f"{division(count)} is {division(easier)}", _true(count)


def _true(count: Count) -> str:
    return f"True count {count_text(count.true)}"
