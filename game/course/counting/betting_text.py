"""This module has the text of the lesson on betting by the count."""

from math import log

from game.counting.ramp import Ramp
from game.counting.systems import System
from game.course.counting.page_text import CountingPageText, to_pass
from game.course.steps import Step
from game.money import dollars
from game.planner.trip import Trip
from game.planner.words import about, chance, two_figures, wins

TASK = f"See 20 counts, and choose your plan’s bet for each. {to_pass(Step.BETTING)}"
PLAN_IS_GIVEN = "The course has filled in a sound plan for you. Learn > Plan a trip can change it."
PLAN_IS_OWN = "This is your own plan for this table. Learn > Plan a trip can change it."
#: The last page's rule and reason for a plan that wins, that loses, or that is too close to call.
_OUTLOOKS = {
    True: (
        "Counting wins a little, for a large risk.",
        "Luck swamps the edge for a long time, and a perfect counter often goes home behind. "
        "Bet only money that you can afford to lose.",
    ),
    False: (
        "Even so, this plan loses here.",
        "The good rounds at this table do not pay for the bad ones. Look for better rules, "
        "deeper dealing or a steeper ramp before you play for money.",
    ),
    None: (
        "This plan wins little or nothing, for a large risk.",
        "Its edge is too small for a short simulation to tell from none, and luck will swamp it. "
        "Bet only money that you can afford to lose.",
    ),
}


def roughly(cents: float) -> str:
    """Return a sum that is only an estimate, in dollars, to a digit or two."""
    return about(abs(cents), abs(cents) / 10)


def why_bet_more(system: System, share_ahead: float) -> CountingPageText:
    """Return the page on the edge. The player has it in `share_ahead` of the rounds."""
    return CountingPageText(
        "Bet little when the count is low, and more when it is high.",
        "Counting hardly changes how many hands you win. It tells you, before you bet, whether "
        "this round favours you or the casino.",
        [
            (
                f"Your edge at each {system.count_name}",
                "An edge of +1% wins $1 for each $100 that you bet, on average.",
            ),
            ("Who has the edge", f"It is yours in about {chance(share_ahead)} of rounds."),
        ],
        "A few large bets with the edge have to pay for many small ones without it.",
    )


def who_has_the_edge(share_ahead: float) -> list[tuple[str, float, str]]:
    """Return the label, the share of the rounds and its figure, for the casino and the player."""
    shares = {"The casino": 1 - share_ahead, "You": share_ahead}
    return [(who, share, chance(share)) for who, share in shares.items()]


def the_ramp(system: System, *, is_given: bool) -> CountingPageText:
    """Return the page with the player's own bets."""
    return CountingPageText(
        "Learn your ramp: one bet for each count.",
        f"A ramp is a list of bets that climbs with the edge. Take the {system.count_name} just "
        "before you bet, and put down what the ramp says, whether you are winning or losing.",
        [
            (f"Your bet at each {system.count_name}", "After a shuffle, the count starts again."),
            ("Money on the table", "Never raise a bet to win back a loss."),
        ],
        PLAN_IS_GIVEN if is_given else PLAN_IS_OWN,
    )


def seats(ramp: Ramp, system: System) -> CountingPageText:
    """Return the page for a ramp that sits out, plays two hands, or does both."""
    rules = ["sit out the worst counts"] * ramp.sits_out
    rules += ["play two hands at the best"] * (ramp.most_hands > 1)
    reasons = ["A round that you sit out costs nothing, and you still count it."] * ramp.sits_out
    reasons += ["Two hands swing less than one of twice the size."] * (ramp.most_hands > 1)
    rule = ", and ".join(rules) if ramp.sits_out else "play two hands at the best counts"
    return CountingPageText(
        f"{rule.capitalize()}.",
        " ".join(reasons),
        [(f"Your hands at each {system.count_name}", "Each hand has a bet of its own.")],
        "You can sit out only while someone else plays, and a second hand needs an empty seat.",
    )


def honest_size(trip: Trip) -> CountingPageText:
    """Return the page that sets the win against the risk."""
    margin = roughly(trip.margin_per_hour)
    return CountingPageText(
        *_OUTLOOKS[wins(trip)],
        [
            ("One hour of your plan", "One hour in three swings even further than this."),
            (
                "With no mistakes at all",
                f"At {trip.pace} rounds an hour. The average may be {margin} out.",
            ),
        ],
        "These figures are rough: Plan a trip sharpens them. A casino may also bar a counter.",
    )


def hour_bars(trip: Trip) -> list[tuple[str, float, str]]:
    """Return the label, the cents and the figure of a bad, an average and a good hour."""
    mean, swing = trip.win_per_hour, trip.sd_per_hour
    hours = {"A bad hour": mean - swing, "Average": mean, "A good hour": mean + swing}
    return [(name, won, f"{'+' if won > 0 else '−'}{roughly(won)}") for name, won in hours.items()]


def risk_lines(trip: Trip, risk: float) -> list[tuple[str, str]]:
    """Return what a plan wins in an hour, what it risks, and the bankroll that holds `risk`."""
    verb = "win" if trip.mean > 0 else "lose"
    lines = [
        (f"In an average hour, you {verb} about", roughly(trip.win_per_hour)),
        ("Your largest bet on a hand", dollars(trip.top_bet)),
        (f"Chance of ever losing all of {dollars(trip.bankroll)}", chance(trip.risk_of_ruin)),
    ]
    if wins(trip) and (rounds := trip.rounds_to_overcome_luck):
        needed = -log(risk) * trip.sd**2 / (2 * trip.mean)
        lines.append((f"Bankroll that makes that chance {chance(risk)}", roughly(needed)))
        hours = two_figures(round(rounds / trip.pace))
        lines.append(("Hours until the win matches the swings", hours))
    return lines


def worth(trip: Trip) -> str:
    """Return what the plan is worth in an hour, beside its swings."""
    if wins(trip) is None:
        return (
            f"Your plan wins little or nothing, give or take {roughly(trip.sd_per_hour)} an hour."
        )
    return (
        f"Played perfectly, your plan {'wins' if trip.mean > 0 else 'loses'} about "
        f"{roughly(trip.win_per_hour)} an hour, give or take {roughly(trip.sd_per_hour)}."
    )
