"""Every card at a full table can be seen, however the seats split."""

from itertools import combinations, pairwise
from random import Random

import pygame
import pytest

from game import Bet, Move, Table
from game.cards import DECK
from sprites.table.full.row import ROW, card_places, seat_places
from tests.support.playing import rules


@pytest.mark.parametrize("large", [None, 0, 6])
@pytest.mark.parametrize("rank", ["2", "8"])
def test_seats_and_cards_keep_apart_when_everyone_splits(rank, large):
    rich = rules("vegas-strip", decks=8)
    cards = [card for card in DECK * 8 if card.rank in (rank, "A")]
    cards.sort(key=lambda card: card.rank != rank)
    table = Table(rich, rng=Random(1), cards=cards, seats=7)
    for _ in range(7):
        table.apply(Bet(2000))
    while Move.BET not in (legal := table.legal_moves):
        table.apply(next(move for move in (Move.SPLIT, Move.HIT, *legal) if move in legal))
        boxes = [place.box for place in seat_places(table.view, large)]
        assert all(ROW.inflate(1, 1).contains(box) for box in boxes)
        assert not any(one.colliderect(other) for one, other in pairwise(boxes))
        poses = [pose for pose, _ in card_places(table.view, large)]
        assert all(60 < pose.x < 1540 and 225 < pose.y < 480 for pose in poses)
    assert max(len(seat.hands) for seat in table.view.seats) == 4
    for one, other in combinations(poses, 2):
        assert pygame.Vector2(one[:2]).distance_to(other[:2]) >= 14
