"""The rules that are printed on the felt."""

import pytest
from pygame.image import tobytes

from game.tables.built_ins import BUILT_IN, built_in
from game.tables.words import felt_lettering
from sprites.paint.pictures import PictureCache
from sprites.table.felt import _printed_foot


@pytest.mark.parametrize("key", BUILT_IN)
def test_the_rules_stop_short_of_the_discard_trays_label(launch, key):
    launch()

    def right_end(rules):
        foot = PictureCache(1).get(_printed_foot((1600, 900), rules))
        return tobytes(foot.subsurface(1360, 0, 240, foot.height), "RGB")

    assert right_end(felt_lettering(built_in(key))) == right_end("Ties push")
