"""This module decides what is right at a decision, under a `Standard`, and judges what was done.

The coach, Review, Statistics, Progress, the drills and the planner all get their verdicts here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.coach.phrases import ROUNDING_ERROR
from game.coach.standard import BASIC_STRATEGY, ErrorKind, Standard, Verdict
from game.counting.at_table import can_count, count, count_for_bet
from game.counting.choices import CountedBet, Counting
from game.counting.count import Count
from game.counting.plays import IndexPlay
from game.moves import Move
from game.odds import Odds
from game.odds.cache import known_analysis
from game.odds.chart import Place, places_of
from game.position import after_the_bet, from_a_fresh_shoe
from game.view import View


class CountedPlay(NamedTuple):
    """This is an index play that bears on a decision, with the count at that moment."""

    play: IndexPlay
    #: The system's number to act on.
    number: int
    #: Whether it is one of the plays that the player has chosen to follow.
    is_chosen: bool

    @property
    def departs(self) -> bool:
        """This says whether the play overrules the chart at this count."""
        return self.play.departs_at(self.number)


@dataclass(frozen=True)
class Advice:
    """Advice says which moves are right at one decision, and what each move is worth."""

    #: What the player could see at the decision.
    view: View
    #: The values under the standard: for a fresh shoe, at the count, or for the cards left.
    odds: Odds
    #: The values for exactly the cards that are left, whatever the standard.
    exact: Odds
    #: The move that the table's basic-strategy chart gives.
    chart_move: Move
    #: The move to recommend. It is one of `right_moves`.
    advised: Move
    right_moves: frozenset[Move]
    #: The chosen index play that decides the move, or else any other that departs from the chart.
    counted: CountedPlay | None = None

    def loss(self, move: Move) -> float:
        """Return what `move` gives up against the advice, per unit bet, or 0 if it is right."""
        if move in self.right_moves:
            return 0
        values = self.odds.values
        best = max(values[right] for right in self.right_moves)
        better = values[self.advised] if values[self.advised] > values[move] else best
        return max(0, better - values[move])

    def judge(self, move: Move) -> Verdict:
        """Return the verdict on making `move` here."""
        cost = self.view.live_hands[0].bet * self.loss(move)
        return Verdict(self._kind(move), move in self.right_moves, cost)

    def _kind(self, move: Move) -> ErrorKind:
        counted = self.counted
        departs = counted and counted.is_chosen and counted.departs
        # A move that neither the play nor the chart ever makes is a plain error.
        tests_play = departs and move in (*self.right_moves, self.chart_move)
        is_insurance = Move.INSURE in self.view.legal_moves
        return ErrorKind.INDEX if is_insurance or tests_play else ErrorKind.PLAY


def cell_of(view: View) -> Place:
    """Return the chart cell (the dealer's total and the player's row) of a decision.

    If two hands are in play at once, as after a split at No Dice, it is the first hand's cell.
    """
    return places_of(view.glance)[0]


def advise(view: View, standard: Standard = BASIC_STRATEGY, at: Count | None = None) -> Advice:
    """Return the advice for a view in which the player has a move to choose.

    `at` is a count to suppose, in place of that of the cards seen. The call imports NumPy and can
    take a second, so the window makes it off the main thread.
    """
    from game.odds.basic_strategy import chart
    from game.odds.decision import evaluate

    glance = view.glance
    analysis = known_analysis(view.rules)
    chart_move = (analysis.chart if analysis else chart(view.rules, (glance.dealer,))).move(glance)
    exact = evaluate(view)
    if standard.exact:
        advice = by_the_exact_cards(view, exact, chart_move)
    else:
        fresh = from_a_fresh_shoe(view)
        odds = exact if fresh == view else evaluate(fresh)
        advice = Advice(view, odds, exact, chart_move, chart_move, _best(odds) | {chart_move})
    if not (standard.counting and can_count(view.rules)):
        return advice
    counted = _by_the_count(advice, standard.counting, at or count(view, standard.counting.system))
    if standard.exact:
        return replace(advice, right_moves=advice.right_moves | counted.right_moves)
    return counted


def by_the_exact_cards(view: View, exact: Odds, chart_move: Move) -> Advice:
    """Return advice that accepts the best move for the cards left, and also the chart's."""
    best = _best(exact)
    advised = chart_move if chart_move in best else exact.best
    return Advice(view, exact, exact, chart_move, advised, best | {chart_move})


def _best(odds: Odds) -> frozenset[Move]:
    """Return the move with the highest value, and any that tie with it."""
    least = odds.values[odds.best] - ROUNDING_ERROR
    return frozenset(move for move, value in odds.values.items() if value >= least)


def _by_the_count(basic: Advice, counting: Counting, now: Count) -> Advice:
    """Return the `basic` advice as a counter's index plays change it at the count `now`."""
    from game.counting.at_count import values_at

    view = basic.view
    right: set[Move] = set()
    for number in now.defensible:
        chosen, other = counting.call(view, number), counting.call_by_every_play(view, number)
        right |= {chosen.move} if chosen.play else basic.right_moves
        right |= {other.move} if other.play else set()
    number = now.to_act_on
    chosen, other = counting.call(view, number), counting.call_by_every_play(view, number)
    counted = None
    if chosen.play:
        counted = CountedPlay(chosen.play, number, is_chosen=True)
    elif other.play and other.move is not chosen.move:
        counted = CountedPlay(other.play, number, is_chosen=False)
    values = values_at(view, basic.odds.values, counting.system, now.unrounded)
    return replace(
        basic,
        odds=replace(basic.odds, values=values, estimated=frozenset(values)),
        advised=chosen.move,
        right_moves=frozenset(right),
        counted=counted,
    )


class BetAdvice(NamedTuple):
    """Bet advice says which bets a counter's ramp allows for one round."""

    wanted: CountedBet
    #: The bets that are right, in cents, where 0 is sitting out. Near a step there are two.
    right_bets: frozenset[int]
    #: What the round makes on average per unit bet, at this count.
    edge: float

    def judge(self, cents: int) -> Verdict:
        """Return the verdict on a bet. One that is too large at a good count costs only risk."""
        if cents in self.right_bets:
            return Verdict(ErrorKind.BET, is_right=True)
        cost = max(0, (self.wanted.cents - cents) * self.edge)
        return Verdict(ErrorKind.BET, is_right=False, cost=cost)


def advise_bet(view: View, standard: Standard, own_seats: Sequence[int] = ()) -> BetAdvice | None:
    """Return the advice on the bet that `view` asks for, or None if the standard leaves it free.

    `own_seats` are the indexes of the player's seats, if they have more than one.
    """
    counting = standard.counting
    if not (counting and counting.guides_bets(view.rules)):
        return None
    now = count_for_bet(view, counting.system)
    fair = [counting.bet(view, number, own_seats) for number in now.defensible]
    right = frozenset({bet.cents for bet in fair} | {0 for bet in fair if bet.may_pass})
    wanted = counting.bet(view, now.to_act_on, own_seats)
    return BetAdvice(wanted, right, edge_of_bet(view, counting))


def edge_of_bet(view: View, counting: Counting) -> float:
    """Return what the next round makes per unit bet, by the chart, at the count in `view`."""
    from game.counting.at_count import edge_at

    return edge_at(view.rules, counting.system, count_for_bet(view, counting.system).unrounded)


def worth(view: View) -> tuple[float, bool]:
    """Return the expected value per unit bet of a hand that is dealt before the bet.

    The second item says whether that value is an estimate. It assumes the best play, and takes in
    every card that has been seen.
    """
    from game.odds.decision import evaluate, opening_21

    if 21 in (view.hands[0].total, view.dealer.total):
        return opening_21(view), False
    odds = evaluate(after_the_bet(view))
    return odds.values[odds.best], odds.best in odds.estimated
