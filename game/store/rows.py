"""Rounds and their values, to and from the text that the journal holds."""

import json
import time
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.cards import DECK, parse_cards, spell
from game.coach.advice import Advice
from game.moves import Move, parse_moves, spell_moves
from game.odds import Chances, Odds
from game.record import Round
from game.review.ledger import Valuation
from game.rules import KINDS, Rules
from game.tables import fields_of, rules_from
from game.view import View

#: What `entry_from` reads.
ENTRY = """SELECT rounds.id, time, worst, advice, fields, cash_before, discards, cards, moves,
    net, hands, staged FROM rounds JOIN tables ON tables.id = table_id"""
Stored = tuple[Any, ...]
#: The most rounds that are added in one go.
RECENT = 500


class RoundRow(NamedTuple):
    """A round as it is recorded."""

    #: Its table's.
    fields: str
    #: Seconds since 1970.
    time: int
    player: str
    cash_before: int
    #: One digit for each card of the deck: how many of it are in the pile.
    discards: str
    cards: str
    moves: str
    net: int
    hands: int
    staged: bool

    @classmethod
    def of(cls, player: str, played: Round) -> "RoundRow":
        pile = Counter(played.discards)
        who = rules_text(played.rules), int(time.time()), player
        before = played.cash_before, "".join(str(pile[card]) for card in DECK)
        play = spell(played.cards), spell_moves(played.moves)
        return cls(*who, *before, *play, played.net, played.hands, played.staged)


_ROUND = ", ".join(RoundRow._fields[1:])
#: What makes a `RoundRow`.
ROW = f"SELECT fields, {_ROUND} FROM rounds CROSS JOIN tables ON tables.id = table_id"


class JournalEntry(NamedTuple):
    id: int
    #: Seconds since 1970.
    time: int
    round: Round
    #: The cost of its worst mistake, and its stored advice. Both are None until it is valued.
    worst: float | None
    advice: str | None

    def advice_by_view(self) -> dict[View, Advice]:
        views = [view for view, move in self.round.steps() if isinstance(move, Move)]
        try:
            stored = json.loads(self.advice or "[]")
            found = [_advice(view, each) for view, each in zip(views, stored, strict=False)]
        except (ValueError, KeyError, TypeError):
            return {}  # it can be worked out again
        return {advice.view: advice for advice in found}


def rules_text(rules: Rules) -> str:
    """Without the fields that have their default, so that a release that lacks them can read it."""
    usual = fields_of(Rules()).items()
    fields = {key: value for key, value in fields_of(rules).items() if (key, value) not in usual}
    return json.dumps(fields | {"name": rules.name}, sort_keys=True)


@lru_cache(maxsize=256)
def rules_of(text: str) -> Rules:
    """A field that is missing has its default, and one that we do not know is passed over."""
    return rules_from({key: value for key, value in json.loads(text).items() if key in KINDS})


def rules_if_known(text: str) -> Rules | None:
    """None for a table that this release cannot play."""
    with suppress(ValueError, TypeError, AttributeError):
        return rules_of(text)
    return None


def table_ids(journal: Connection, rules: Rules | None) -> list[int]:
    """A table is known by its rules and never by their text, which changes as fields are added."""
    tables = journal.execute("SELECT id, fields FROM tables ORDER BY id").fetchall()
    return [number for number, text in tables if rules and rules_if_known(text) == rules]


def insert(journal: Connection, row: RoundRow) -> None:
    if not (ids := table_ids(journal, rules_if_known(row.fields))):
        journal.execute("INSERT OR IGNORE INTO tables (fields) VALUES (?)", (row.fields,))
        ids = journal.execute("SELECT id FROM tables WHERE fields = ?", (row.fields,)).fetchone()
    journal.execute(
        f"INSERT INTO rounds (table_id, {_ROUND}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (ids[0], *row[1:]),
    )


def is_recent(journal: Connection, row: RoundRow) -> bool:
    """Whether a round is among the last that were added."""
    query = f"""SELECT 1 FROM rounds NOT INDEXED
        WHERE id > (SELECT max(id) FROM rounds) - {2 * RECENT}
        AND ({_ROUND}) = (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    return journal.execute(query, row[1:]).fetchone() is not None


def entry_from(row: Stored) -> JournalEntry:
    number, time, worst, advice, fields, cash, pile, cards, moves, net, hands, staged = row
    rules = rules_of(fields)
    discards = tuple(card for card, n in zip(DECK, pile, strict=True) for _ in range(int(n)))
    drawn, made = tuple(parse_cards(cards, rules.decks)), tuple(parse_moves(moves))
    played = Round(rules, cash, discards, drawn, made, net, hands, bool(staged))
    return JournalEntry(number, time, played, worst, advice)


def advice_text(valuation: Valuation) -> str:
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


def _advice(view: View, stored: dict[str, Any]) -> Advice:
    values = {Move(move): value for move, value in stored["ev"].items()}
    chances = Chances(*stored["chances"]) if stored.get("chances") else None
    odds = Odds(values, frozenset(map(Move, stored["estimated"])), chances)
    return Advice(view, odds, Move(stored["chart"]), frozenset(map(Move, stored.get("index", ()))))
