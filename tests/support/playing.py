"""Shorthand that lets a rules test read like the table: cards, moves, what is left."""

from random import Random

from game import Table, built_in
from game.cards import parse_cards
from game.moves import parse_moves
from game.tables import rules_from


def rules(base="classic", **fields):
    return rules_from({"base": base, **fields}) if fields else built_in(base)


def play(table, cards="", moves="", cash=None, seed=0, discards="", seats=1):
    """The game after these moves. `cash` is in cents."""
    table = built_in(table) if isinstance(table, str) else table
    both = parse_cards(f"{discards} {cards}", table.decks)
    pile = len(discards.split())
    game = Table(
        table, rng=Random(seed), cash=cash, cards=both[pile:], discards=both[:pile], seats=seats
    )
    game.start_round()
    for move in parse_moves(moves):
        game.apply(move)
    return game


def ranks(cards):
    return " ".join(card.rank if card else "?" for card in cards)
