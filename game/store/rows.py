"""This module converts rounds and their valuations to and from the journal's columns."""

import json
import time
from collections import Counter
from typing import Any, NamedTuple

from game.cards import DECK, parse_cards, spell
from game.coach.advice import Advice
from game.counting.choices import Counting
from game.counting.systems import find_system
from game.moves import Move, parse_moves, spell_moves
from game.odds import Chances, Odds
from game.record import Ending, HandResult, Round, opening_bet
from game.review.ledger import Valuation
from game.store.stored_json import parse_json
from game.store.table_fields import rules_of, rules_text
from game.view import View

#: A stored time beyond this many seconds since 1970 is damage.
LATEST_TIME = 10**10
#: Numbers stay below this, so that the sum of two fits SQLite's 64 bits.
LARGEST_NUMBER = 2**62
_NOT_COUNTING = "off"


class RoundRow(NamedTuple):
    """This holds the columns of a round that every version of the journal has.

    Those without a comment are the fields of `Round`, with cards and moves spelled as text.
    """

    #: This is the table's rules, as JSON.
    fields: str
    #: The round was decided this many seconds after 1970 began.
    time: int
    player: str
    cash_before: int
    #: There is one digit for each card of a deck: how many of that card are in the pile.
    discards: str
    cards: str
    moves: str
    net: int
    hands: int
    staged: bool


class RoundFacts(NamedTuple):
    """This holds what version 2 of the journal stores about a round besides its `RoundRow`."""

    game: str
    seat: int
    #: This is the opening bet in cents, or 0 for an old round whose moves cannot be read.
    bet: int
    results: tuple[HandResult, ...]
    #: This is `counting_text` of the player's choices, or None if they were not recorded.
    counting: str | None


class NewRound(NamedTuple):
    """This is a finished round on its way into the journal."""

    row: RoundRow
    #: A round that was left waiting by a release with a version 1 journal has None.
    facts: RoundFacts | None

    @classmethod
    def of(cls, player: str, played: Round, counting: Counting | None = None) -> "NewRound":
        """Return a round that `player` has just finished, with `counting` or without any."""
        pile = Counter(played.discards)
        row = RoundRow(
            fields=rules_text(played.rules),
            time=int(time.time()),
            player=player,
            cash_before=played.cash_before,
            discards="".join(str(pile[card]) for card in DECK),
            cards=spell(played.cards),
            moves=spell_moves(played.moves),
            net=played.net,
            hands=played.hands,
            staged=played.staged,
        )
        bet, choices = opening_bet(played.moves), counting_text(counting)
        return cls(row, RoundFacts(played.game, played.seat, bet, played.results, choices))


#: These columns of `rounds` match the fields of a `RoundRow` after the first.
ROW_COLUMNS = ", ".join(RoundRow._fields[1:])
#: This query selects the fields of a `RoundRow`, from a journal of any version.
SELECT_ROW = f"SELECT fields, {ROW_COLUMNS} FROM rounds CROSS JOIN tables ON tables.id = table_id"


class StoredRound(NamedTuple):
    """This is a round's columns as the journal returns them, unchecked. `playable` reads it."""

    id: int
    time: int
    worst: float | None
    advice: str | None
    counting: str | None
    fields: str
    cash_before: int
    discards: str
    cards: str
    moves: str
    net: int
    #: This lists each hand's ending and net, as in "won 2000,lost -2000".
    results: str | None
    staged: int
    game: str
    seat: int


#: This query selects the fields of a `StoredRound`.
SELECT_STORED = """SELECT rounds.id, time, worst, advice, counting, fields, cash_before, discards,
    cards, moves, net,
    (SELECT group_concat(ending || ' ' || hands.net) FROM hands WHERE round_id = rounds.id),
    staged, (SELECT name FROM games WHERE games.id = game_id), seat
    FROM rounds CROSS JOIN tables ON tables.id = table_id"""


class JournalEntry(NamedTuple):
    """An entry is a round that was read back from the journal, with its valuation if it has one."""

    id: int
    #: The round was decided this many seconds after 1970 began.
    time: int
    round: Round
    #: Its worst mistake cost this many cents. This is None until the round is valued.
    worst: float | None
    #: This is its `advice_text`, or None until the round is valued.
    advice: str | None

    def advice_by_view(self) -> dict[View, Advice]:
        """Return the stored advice for the view at each decision, or {} if none can be read."""
        views = [view for view, move in self.round.steps() if isinstance(move, Move)]
        try:
            stored = parse_json(self.advice or "[]")
            found = [_advice_from(view, each) for view, each in zip(views, stored, strict=False)]
        except (ValueError, KeyError, TypeError):
            return {}  # it can be worked out again
        return {advice.view: advice for advice in found}


def playable(stored: StoredRound) -> JournalEntry | None:
    """Return a stored round as an entry, or None if it is damaged or replays to another result.

    It does not raise, because one bad round must not hide the rest.
    """
    try:
        played = _round_from(stored)
        end = played.steps()[-1][0]
        replays = end.hands[0].net is not None and end.net == played.net
        readable = 0 <= stored.time <= LATEST_TIME and isinstance(stored.worst, float | None)
    except (ValueError, TypeError, IndexError, AttributeError):
        return None
    if not (replays and readable):
        return None
    return JournalEntry(stored.id, stored.time, played, stored.worst, stored.advice)


def _round_from(stored: StoredRound) -> Round:
    rules = rules_of(stored.fields)
    pile = zip(DECK, stored.discards, strict=True)
    results = map(str.split, stored.results.split(",")) if stored.results else ()
    return Round(
        rules=rules,
        cash_before=stored.cash_before,
        discards=tuple(card for card, copies in pile for _ in range(int(copies))),
        cards=tuple(parse_cards(stored.cards, rules.decks)),
        moves=tuple(parse_moves(stored.moves)),
        net=stored.net,
        results=tuple(HandResult(Ending(ending), int(net)) for ending, net in results),
        staged=bool(stored.staged),
        game=stored.game,
        seat=stored.seat,
    )


def counting_text(counting: Counting | None) -> str:
    """Return a player's counting choices as JSON, or "off" for a player who does not count."""
    if counting is None:
        return _NOT_COUNTING
    choices = {"system": counting.system.key, "plays": counting.plays, "ramp": counting.ramp}
    return json.dumps(choices, separators=(",", ":"))


def counting_from(text: str | None, if_unknown: Counting | None) -> Counting | None:
    """Return the choices in a `counting_text`, or `if_unknown` if it is missing or unreadable."""
    if text == _NOT_COUNTING:
        return None
    try:
        choices = parse_json(text or "")
        ramp = tuple(map(int, choices["ramp"]))
        return Counting(find_system(choices["system"]), int(choices["plays"]), ramp)
    except (ValueError, KeyError, TypeError):
        return if_unknown


def advice_text(valuation: Valuation) -> str:
    """Return as JSON the odds and the right moves at each decision, for Review to show."""
    decisions = [
        {
            "ev": advice.odds.values,
            "estimated": sorted(advice.odds.estimated),
            "chart": advice.chart_move,
            "chances": [round(chance, 6) for chance in advice.odds.chances or ()],
        }
        | ({"index": sorted(advice.index_moves)} if advice.index_moves else {})
        for advice, _ in valuation.moves
    ]
    return json.dumps(decisions, separators=(",", ":"))


def _advice_from(view: View, stored: dict[str, Any]) -> Advice:
    values = {Move(move): value for move, value in stored["ev"].items()}
    chances = Chances(*stored["chances"]) if stored.get("chances") else None
    odds = Odds(values, frozenset(map(Move, stored["estimated"])), chances)
    return Advice(view, odds, Move(stored["chart"]), frozenset(map(Move, stored.get("index", ()))))
