from dataclasses import replace
from itertools import combinations

import pytest
from pygame import FRect

from sprites.table.layout import CARD_HEIGHT, CARD_WIDTH, PLAYER, fan
from sprites.table.seating import Seating
from tests.support.playing import play

VIEW = play("classic", "5 5 6 6", "bet 20").view
SEATINGS = [Seating(replace(VIEW, hands=VIEW.hands * count)) for count in (1, 2, 3, 4)]


def outline(pose):
    size = CARD_WIDTH * pose.size, CARD_HEIGHT * pose.size
    return FRect((0, 0), size[::-1] if pose.angle else size).move_to(center=pose[:2])


def index(pose):
    box = outline(pose)
    return FRect(box.topleft, (box.width * 0.22, box.height * 0.29))


@pytest.mark.parametrize(
    "box", [box for each in SEATINGS for box in (each.boxes[0], each.sides[1])]
)
@pytest.mark.parametrize(("count", "doubled"), [*((n, False) for n in range(1, 22)), (3, True)])
def test_every_card_lies_in_its_box_with_its_index_in_sight(box, count, doubled):
    poses = fan(box, count, doubled=doubled)
    assert len(poses) == count
    assert all(box.inflate(2, 18).contains(outline(pose)) for pose in poses)
    assert not any(
        index(under).colliderect(outline(over)) for under, over in combinations(poses, 2)
    )


def test_eleven_cards_in_one_hand_keep_their_full_size():
    assert {pose.size for pose in fan(PLAYER, 11)} == {1}


def test_four_hands_spread_into_a_wide_window():
    narrow, wide = SEATINGS[3], SEATINGS[3]._replace(margin=250)
    assert [{pose.size for pose, _ in each.places()} for each in (narrow, wide)] == [{0.86, 1}, {1}]
    assert min(box.left for box in wide.outlines()) > -250
    assert max(box.right for box in wide.outlines()) < 1850
