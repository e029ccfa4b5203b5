"""A game's records follow its rounds."""

import pytest

from game.review.records import GameRecords, Records, run_after


@pytest.mark.parametrize(("net", "run"), [(1, 4), (0, 3), (-1, 0)])
def test_a_win_lengthens_a_run_a_push_keeps_it_and_a_loss_ends_it(net, run):
    assert run_after(3, net) == run


def test_the_cash_before_a_loss_can_be_the_highest():
    game = GameRecords()
    game.add(50000, -2000, staged=False)
    assert game.best == Records(highest_cash=50000, longest_game=1)


def test_a_record_is_passed_only_if_it_was_set_and_is_beaten():
    assert Records(5, 5, 0, 5).passed_by(Records(6, 5, 9, 4)) == ["highest_cash"]
