"""Rounds and their values, to and from the text that the journal holds."""

import json
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.cards import DECK, parse_cards, spell
from game.coach.advice import Advice
from game.coach.ledger import Valuation
from game.moves import Move, parse_moves, spell_moves
from game.odds import Odds
from game.record import Round
from game.rules import KINDS, Rules
from game.tables import fields_of, rules_from
from game.view import View

#: What `entry_from` reads.
ENTRY = """SELECT rounds.id, time, worst, advice, fields, cash_before, discards, cards, moves,
    net, hands, staged FROM rounds JOIN tables ON tables.id = table_id"""


class Entry(NamedTuple):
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
    return json.dumps(fields_of(rules), sort_keys=True)


@lru_cache(maxsize=256)
def rules_of(text: str) -> Rules:
    """A field that is missing has its default, and one that we do not know is passed over."""
    return rules_from({key: value for key, value in json.loads(text).items() if key in KINDS})


def table_ids(journal: Connection, rules: Rules) -> list[int]:
    """A table is known by its rules and never by their text, which changes as fields are added."""
    ids = []
    for number, text in journal.execute("SELECT id, fields FROM tables ORDER BY id").fetchall():
        with suppress(ValueError, AttributeError):
            if rules_of(text) == rules:
                ids.append(number)
    return ids


def round_values(played: Round) -> dict[str, Any]:
    pile = Counter(played.discards)
    return {
        "cash_before": played.cash_before,
        # One digit for each card of the deck: how many of it are in the pile.
        "discards": "".join(str(pile[card]) for card in DECK),
        "cards": spell(played.cards),
        "moves": spell_moves(played.moves),
        "net": played.net,
        "hands": played.hands,
        "staged": played.staged,
    }


def entry_from(row: tuple[Any, ...]) -> Entry:
    number, time, worst, advice, fields, cash, pile, cards, moves, net, hands, staged = row
    rules = rules_of(fields)
    discards = tuple(card for card, n in zip(DECK, pile, strict=True) for _ in range(int(n)))
    drawn, made = tuple(parse_cards(cards, rules.decks)), tuple(parse_moves(moves))
    played = Round(rules, cash, discards, drawn, made, net, hands, bool(staged))
    return Entry(number, time, played, worst, advice)


def advice_text(valuation: Valuation) -> str:
    decisions = [
        {
            "ev": advice.odds.values,
            "estimated": sorted(advice.odds.estimated),
            "chart": advice.chart_move,
            "busts": [round(advice.odds.bust, 4), round(advice.odds.dealer_bust, 4)],
        }
        for advice, _ in valuation.moves
    ]
    return json.dumps(decisions, separators=(",", ":"))


def _advice(view: View, stored: dict[str, Any]) -> Advice:
    values = {Move(move): value for move, value in stored["ev"].items()}
    odds = Odds(values, frozenset(map(Move, stored["estimated"])), *stored["busts"])
    return Advice(view, odds, Move(stored["chart"]))
