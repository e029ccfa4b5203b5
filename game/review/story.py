"""This module follows one game as it is played: its cash, its decisions and its luck."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from math import erf, sqrt
from typing import NamedTuple

from game.coach.standard import Standard, Verdict
from game.record import Round
from game.review.ledger import Ledger, Valuation
from game.review.records import GameRecords, Records
from game.review.report import Mistakes, report_of

#: Luck is ranked after this many rounds, or more if a few large bets outweigh the rest.
_FEWEST_ROUNDS = 20
#: A move that gives up at least this share of the bet is a clear blunder.
_BLUNDER = 0.1


class Costliest(NamedTuple):
    """This is the round with a game's worst mistake, or with its largest loss if it has none."""

    #: The round's worst mistake cost this many cents on average.
    mistake: float
    #: The round really lost this many cents.
    loss: int
    played: Round
    standard: Standard
    #: The worst mistake was at this index of the round's verdicts.
    decision: int


class _ValuedRound(NamedTuple):
    """A valued round adds these cents to the ledger's figures of the same names."""

    net: int
    table: float
    decisions: float


class Story:
    """A story sums up one game for Statistics and for the screen that ends the game.

    Each round is added as it is paid. Its valuation is slow to make, and is added later.
    """

    def __init__(self, starting_cash: int) -> None:
        #: This lists the cash in cents before the first round and after each.
        self.balances = [starting_cash]
        self._records_by_seat: dict[int, GameRecords] = defaultdict(GameRecords)
        #: The verdict on every move, on every bet that a ramp decides, and on every count given.
        self.verdicts: list[Verdict] = []
        #: How many moves were clear blunders.
        self.blunders = 0
        self.costliest: Costliest | None = None
        self._valued: list[_ValuedRound] = []
        self._has_counted = False

    @property
    def rounds(self) -> int:
        """Return how many rounds have been paid."""
        return len(self.balances) - 1

    @property
    def waiting(self) -> int:
        """Return how many paid rounds have not had their valuation added yet."""
        return self.rounds - len(self._valued)

    @property
    def is_valued(self) -> bool:
        """Return whether the valuation of every paid round has been added."""
        return not self.waiting

    @property
    def records(self) -> Records:
        """Return the best figures of any of the player's seats."""
        seats = (each.best for each in self._records_by_seat.values())
        return reduce(Records.with_those_of, seats, Records())

    def add(self, seats: Sequence[Round]) -> None:
        """Add a round that has just been paid, given what each of the player's `seats` did."""
        self.balances.append(seats[0].cash_before + sum(each.net for each in seats))
        for each in seats:
            records = self._records_by_seat[each.seat]
            records.add(each.cash_before, each.net, each.staged, each.from_other_seat)

    def add_values(
        self, seats: Sequence[Round], standard: Standard, valuations: Sequence[Valuation]
    ) -> None:
        """Add the valuation of each seat, in a round that `add` has already taken."""
        for played, valuation in zip(seats, valuations, strict=True):
            self._add_verdicts(played, standard, valuation)
        self._valued.append(
            _ValuedRound(
                net=sum(each.net for each in seats),
                table=sum(each.table for each in valuations),
                decisions=sum(each.decisions for each in valuations),
            )
        )

    def _add_verdicts(self, played: Round, standard: Standard, valuation: Valuation) -> None:
        verdicts = valuation.verdicts
        self.verdicts += verdicts
        self._has_counted |= standard.name == "counting"
        self.blunders += sum(advice.loss(move) >= _BLUNDER for advice, move in valuation.moves)
        costs = [verdict.cost for verdict in verdicts]
        worst = max(costs, default=0)
        to_beat = (self.costliest.mistake, self.costliest.loss) if self.costliest else (0, 0)
        if (worst, -played.net) > to_beat:
            decision = costs.index(worst) if costs else 0
            self.costliest = Costliest(worst, -played.net, played, standard, decision)

    @property
    def ledger(self) -> Ledger:
        """Return the ledger of the rounds that have been valued so far."""
        return Ledger(
            net=sum(each.net for each in self._valued),
            table=round(sum(each.table for each in self._valued)),
            decisions=round(sum(each.decisions for each in self._valued)),
            waiting=self.waiting,
        )

    @property
    def mistakes(self) -> Mistakes:
        """Return the report on the rounds that have been valued so far, and on the counts given."""
        return Mistakes(report_of(self.verdicts), self._has_counted, self.waiting)

    @property
    def luck_rank(self) -> float | None:
        """Return the share, 0 to 1, of games with these bets that have worse luck than this one.

        It is a normal approximation, so it is None until enough rounds carry real weight.
        """
        lucks = [net - table - decisions for net, table, decisions in self._valued]
        variance = sum(luck**2 for luck in lucks)
        few_rounds_dominate = variance**2 < _FEWEST_ROUNDS / 2 * sum(luck**4 for luck in lucks)
        if len(lucks) < _FEWEST_ROUNDS or few_rounds_dominate:
            return None
        return (1 + erf(sum(lucks) / sqrt(2 * variance))) / 2 if variance else 0.5
