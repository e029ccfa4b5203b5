from itertools import combinations

import pytest
from pygame import FRect

from sprites.table.layout import CARD_HEIGHT, CARD_WIDTH, DEALER, fan, hand_boxes


def outline(pose):
    size = CARD_WIDTH * pose.size, CARD_HEIGHT * pose.size
    return FRect((0, 0), size[::-1] if pose.angle else size).move_to(center=pose[:2])


def index(pose):
    box = outline(pose)
    return FRect(box.topleft, (box.width * 0.22, box.height * 0.29))


@pytest.mark.parametrize("box", [DEALER, *(hand_boxes(count)[0] for count in (1, 2, 3, 4))])
@pytest.mark.parametrize(("count", "doubled"), [*((n, False) for n in range(1, 22)), (3, True)])
def test_every_card_lies_in_its_box_with_its_index_in_sight(box, count, doubled):
    poses = fan(box, count, doubled)
    assert len(poses) == count
    assert all(box.inflate(2, 18).contains(outline(pose)) for pose in poses)
    assert not any(
        index(under).colliderect(outline(over)) for under, over in combinations(poses, 2)
    )


def test_eleven_cards_in_one_hand_keep_their_full_size():
    assert {pose.size for pose in fan(hand_boxes(1)[0], 11)} == {1}
