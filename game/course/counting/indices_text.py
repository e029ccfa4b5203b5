"""This module has the text of the lesson on index plays."""

from game.counting.plays import IndexPlay
from game.counting.systems import System
from game.counting.words import both_sides, count_text, departure, play_name, star
from game.course.counting.betting_text import PLAN_IS_GIVEN, PLAN_IS_OWN, roughly
from game.course.counting.page_text import CountingPageText, to_pass
from game.course.steps import Step
from game.drills.index_drill import MOST_TESTED
from game.money import dollars
from game.text import capitalised, counted

#: The rule and the reason of each page of plays, in order.
_LIST_PAGES = (
    (
        "Learn these first: they earn the most.",
        "A play earns most if its hand comes often, and at counts where your bet is large. "
        "Say each as the hand, the move and the number.",
    ),
    (
        "The higher the count, the less you hit.",
        "With many tens to come, another card is more likely to bust you, and more likely to make "
        "a double good. With few tens left, it is the other way round.",
    ),
    (
        "If you cannot recall the index, follow the chart.",
        "These plays earn the least. Near its index a play gains almost nothing, so the chart’s "
        "move is never far wrong there.",
    ),
)


def task(plays: int) -> str:
    """Return what the test asks of a player with this many plays."""
    which = f"best {MOST_TESTED} plays" if plays > MOST_TESTED else counted(plays, "play")
    return (
        f"See 40 hands, each with a count, and choose the move. They cover your {which}, on both "
        f"sides of the index. {to_pass(Step.INDICES)}"
    )


def worth(cents_an_hour: float) -> str:
    """Return what a player's index plays add to an hour."""
    verb = "add" if cents_an_hour >= 0 else "cost"
    return f"With your bets, your index plays {verb} about {roughly(cents_an_hour)} an hour."


def example_caption(play: IndexPlay) -> str:
    """Return both moves of a play, as a sentence."""
    return capitalised(f"{both_sides(play)}.")


def what_an_index_is(play: IndexPlay, system: System, *, is_given: bool) -> CountingPageText:
    """Return the page that explains an index by one play."""
    return CountingPageText(
        "An index is the count at which a move changes.",
        "The chart is made for a fresh shoe. A few of its hands are such close calls that the "
        f"{system.count_name} can tip them. For this one, the index is {count_text(play.at)}.",
        [
            (play_name(play), example_caption(play)),
            (
                f"{play.at_or_above} against {play.below}, by {system.count_name}",
                f"Above the line, it is better to {play.at_or_above}, by this share of your bet.",
            ),
        ],
        PLAN_IS_GIVEN if is_given else PLAN_IS_OWN,
    )


def insurance(play: IndexPlay, system: System, cents_an_hour: float) -> CountingPageText:
    """Return the page on insurance, which adds `cents_an_hour`."""
    verb = "adds" if cents_an_hour >= 0 else "costs"
    return CountingPageText(
        f"Take insurance at {count_text(play.at)} or more.",
        "Insurance is a bet that the dealer’s second card is a ten. It wins in the long run only "
        "when more than a third of the cards left are tens, and the count tells you when that is.",
        [
            ("The dealer shows an ace", "Your own hand does not matter. Only the count does."),
            (
                f"What insuring gains, by {system.count_name}",
                "Each bar is a share of your main bet. Below the line, say no.",
            ),
        ],
        f"Learn this one first. With your bets, it {verb} about {roughly(cents_an_hour)} an hour.",
    )


def list_page(place: int, plays: list[IndexPlay], untested: int) -> CountingPageText:
    """Return the page of plays at this place. The plan has `untested` more than the lesson."""
    starred = "* Only when you cannot surrender." if any(map(star, plays)) else ""
    more = f"Your other {untested} are in Coach > How I count." if untested else ""
    return CountingPageText(
        *_LIST_PAGES[place],
        [
            (play_name(plays[0]), example_caption(plays[0])),
            ("Your plays, and what each adds in an hour", "“v 10” means against the dealer’s 10."),
        ],
        f"{starred} {more}".strip(),
    )


def play_line(play: IndexPlay, cents_an_hour: float) -> tuple[str, str]:
    """Return a play in words, and what it adds in an hour."""
    return f"{play_name(play)}: {departure(play)}{star(play)}", dollars(round(cents_an_hour))
