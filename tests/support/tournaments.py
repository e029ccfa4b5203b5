"""Tournaments whose cards are chosen, so that a test can bring them to any standings."""

from random import Random

from game import Bet, Move, built_in
from game.cards import parse_cards
from game.moves import parse_moves
from game.tournament.tournament import HANDS, Tournament

#: A player's two cards for each result against a dealer's 10 and 9.
_CARDS = {"win": ("10", "10"), "push": ("10", "9"), "lose": ("10", "8")}


def new_tournament(players, table="vegas-strip"):
    return Tournament(built_in(table), players, Random(0), quiet=True)


def deal(tournament, cards, moves=""):
    """Start a round that deals these cards, make these moves, and return the view."""
    table, chosen = tournament.table, iter(parse_cards(cards, 8))
    table._shoe.draw = lambda: next(chosen)
    table.start_round()
    for move in parse_moves(moves):
        table.apply(move)
    return table.view


def settle(tournament, *nets):
    """Play a round in which each seat wins or loses these dollars, and take its result."""
    order, table = tournament.contenders, tournament.table
    hands = [_CARDS["win" if nets[s] > 0 else "lose" if nets[s] else "push"] for s in order]
    first, second = (" ".join(cards) for cards in zip(*hands, strict=True))
    deal(tournament, f"{first} 10 {second} 9")
    for seat in order:
        table.apply(Bet(abs(nets[seat]) * 100 or min(2000, table.cash)))
    for _ in order:
        table.apply(Move.STAND)
    tournament.take_result()


def at_the_last_hand(*rounds, table="vegas-strip"):
    """Return a tournament after rounds with these nets, and then pushes until the last hand."""
    tournament = new_tournament(len(rounds[0]), table)
    for nets in rounds:
        settle(tournament, *nets)
    while tournament.hand < HANDS:
        settle(tournament, *[0] * len(rounds[0]))
    return tournament
