"""This module converts what the other seats did in a round to and from the journal's JSON."""

import json

from game.cards import parse_cards, spell
from game.moves import parse_moves, spell_moves
from game.record import WholeRound
from game.rules import Rules
from game.seats import Seat
from game.store.stored_json import parse_json


def felt_text(whole: WholeRound | None) -> str | None:
    """Return a round with several seats as JSON, or None for a round that one seat played."""
    if whole is None:
        return None
    seats = [
        {"player": seat.player, "cash": seat.cash, "computer": seat.is_computer}
        for seat in whole.seats
    ]
    felt = {"seats": seats, "cards": spell(whole.cards), "moves": spell_moves(whole.moves)}
    return json.dumps(felt | {"own": whole.own}, separators=(",", ":"))


def whole_from(text: str | None, rules: Rules) -> WholeRound | None:
    """Return the round in a `felt_text`. Damage raises ValueError, TypeError or KeyError."""
    if text is None:
        return None
    felt = parse_json(text)
    return WholeRound(
        seats=tuple(Seat(each["player"], each["cash"], each["computer"]) for each in felt["seats"]),
        cards=tuple(parse_cards(felt["cards"], rules.decks)),
        moves=tuple(parse_moves(felt["moves"])),
        own=felt["own"],
    )
