"""This module converts rounds and their valuations to and from the journal's columns."""

import json
import time
from collections import Counter
from dataclasses import replace
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.cards import DECK, parse_cards, spell
from game.coach.advice import Advice, by_the_exact_cards
from game.coach.standard import BASIC_STRATEGY, Standard
from game.counting.choices import Counting
from game.counting.ramp import FLAT
from game.moves import Move, parse_moves, spell_moves
from game.odds import Chances, Odds
from game.record import Ending, HandResult, Round, opening_bet
from game.review.ledger import Valuation, value_round
from game.rules import Rules
from game.store.counting_fields import counting_fields, counting_of
from game.store.felts import felt_text, whole_from
from game.store.stored_json import parse_json
from game.store.table_fields import rules_if_known, rules_of, rules_text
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
    #: This is the name of the `Standard` to judge it by, or None if that was not recorded.
    standard: str | None = None
    #: This is `felt_text` of the whole round, if other seats played in it.
    felt: str | None = None
    from_other_seat: int = 0
    #: Whether the player has an earlier row for the same round.
    second_hand: bool = False


class NewRound(NamedTuple):
    """This is a finished round on its way into the journal."""

    row: RoundRow
    #: A round that was left waiting by a release with a version 1 journal has None.
    facts: RoundFacts | None

    @classmethod
    def of(cls, player: str, played: Round, standard: Standard = BASIC_STRATEGY) -> "NewRound":
        """Return a round that `player` has just finished, and that `standard` is to judge."""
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
        facts = RoundFacts(
            game=played.game,
            seat=played.seat,
            bet=opening_bet(played.moves),
            results=played.results,
            counting=counting_text(standard.counting),
            standard=standard.name,
            felt=felt_text(played.whole),
            from_other_seat=played.from_other_seat,
            second_hand=played.is_second_hand,
        )
        return cls(row, facts)


#: These columns of `rounds` match the fields of a `RoundRow` after the first.
ROW_COLUMNS = ", ".join(RoundRow._fields[1:])
#: This query selects the fields of a `RoundRow`, from a journal of any version.
SELECT_ROW = f"SELECT fields, {ROW_COLUMNS} FROM rounds CROSS JOIN tables ON tables.id = table_id"


def table_ids(journal: Connection, rules: Rules | None) -> list[int]:
    """Return the ids of the journal's tables that have these rules, oldest first.

    Rules are compared, never their text, which changes as releases add fields.
    """
    tables = journal.execute("SELECT id, fields FROM tables ORDER BY id").fetchall()
    return [number for number, text in tables if rules and rules_if_known(text) == rules]


class StoredRound(NamedTuple):
    """This is a round's columns as the journal returns them, unchecked. `playable` reads it."""

    id: int
    time: int
    worst: float | None
    advice: str | None
    counting: str | None
    standard: str | None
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
    felt: str | None
    from_other_seat: int


#: This query selects the fields of a `StoredRound`.
SELECT_STORED = """SELECT rounds.id, time, worst, advice, counting, standard, fields,
    cash_before, discards, cards, moves, net,
    (SELECT group_concat(ending || ' ' || hands.net) FROM hands WHERE round_id = rounds.id),
    staged, (SELECT name FROM games WHERE games.id = game_id), seat, felt, from_other_seat
    FROM rounds CROSS JOIN tables ON tables.id = table_id"""


class JournalEntry(NamedTuple):
    """An entry is a round that was read back from the journal, with its valuation if it has one."""

    id: int
    #: The round was decided this many seconds after 1970 began.
    time: int
    round: Round
    #: Its worst mistake cost this many cents. This is None until the round is valued.
    worst: float | None
    #: This is JSON of the advice by which an earlier release judged the round, if one did.
    advice: str | None
    #: This is the standard that it was played under, or None if an earlier release recorded it.
    standard: Standard | None = None

    def judged_by(self, counting_now: Counting | None) -> Standard:
        """Return the standard for this round, given how its player counts today.

        Earlier releases went by the exact cards and by the index plays of the day, and left the
        bets alone. Their rounds keep that standard.
        """
        return self.standard or Standard(
            counting_now and counting_now._replace(ramp=FLAT), exact=True
        )

    def valuation(self, counting_now: Counting | None) -> Valuation:
        """Return the round's valuation, with any verdicts that it has. This can take seconds."""
        return value_round(self.round, self.judged_by(counting_now), self.advice_by_view())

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
    except (ValueError, TypeError, LookupError, AttributeError):
        return None
    if not (replays and readable):
        return None
    standard = None
    if stored.standard:
        standard = Standard(counting_from(stored.counting), exact=stored.standard == "exact")
    return JournalEntry(stored.id, stored.time, played, stored.worst, stored.advice, standard)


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
        whole=whole_from(stored.felt, rules),
        from_other_seat=stored.from_other_seat,
    )


def counting_text(counting: Counting | None) -> str:
    """Return a player's counting choices as JSON, or "off" for a player who does not count."""
    if counting is None:
        return _NOT_COUNTING
    return json.dumps(counting_fields(counting), separators=(",", ":"))


def counting_from(text: str | None) -> Counting | None:
    """Return the choices in a `counting_text`, or None if it is "off" or cannot be read."""
    try:
        return counting_of(parse_json(text or ""))
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return None


def _advice_from(view: View, stored: dict[str, Any]) -> Advice:
    values = {Move(move): value for move, value in stored["ev"].items()}
    chances = Chances(*stored["chances"]) if stored.get("chances") else None
    odds = Odds(values, frozenset(map(Move, stored["estimated"])), chances)
    advice = by_the_exact_cards(view, odds, Move(stored["chart"]))
    return replace(advice, right_moves=advice.right_moves.union(map(Move, stored.get("index", ()))))


def entry_of_waiting(new: NewRound) -> JournalEntry | None:
    """Return a round that is not in the journal yet as an entry, or None if it cannot be played."""
    row, facts = new.row, new.facts or RoundFacts("", 1, 0, (), None)
    stored = StoredRound(
        id=0,
        time=row.time,
        worst=None,
        advice=None,
        counting=facts.counting,
        standard=facts.standard,
        fields=row.fields,
        cash_before=row.cash_before,
        discards=row.discards,
        cards=row.cards,
        moves=row.moves,
        net=row.net,
        results=",".join(f"{ending} {net}" for ending, net in facts.results),
        staged=row.staged,
        game=facts.game,
        seat=facts.seat,
        felt=facts.felt,
        from_other_seat=facts.from_other_seat,
    )
    return playable(stored)
