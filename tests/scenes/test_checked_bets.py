"""Check mode notes any bet that is off a counter's ramp."""

import pytest

from game.store.settings import SettingsFile

#: The first round takes Double Deck's true count to +4, and the second waits for a move.
HOT = "2 6 3 5 4 2 5 6 10 2 2 9"


@pytest.fixture
def bet_at_plus_four(sit):
    """Bet where the ramp calls for $80."""

    def bet(dollars):
        SettingsFile(pytest.fail).save(count=True, coach="check", ramp=(1, 2, 4))
        player = sit(HOT, "double-deck", "--speed", "instant")
        return player.bet(20).press("h", "h", "h", "h", "y").bet(dollars).think()

    return bet


@pytest.mark.slow
@pytest.mark.parametrize("dollars", [79, 81], ids=["below", "above"])
def test_a_bet_off_the_ramp_is_noted(bet_at_plus_four, dollars):
    note = f"At +4, bet $80. You bet ${dollars}, at a count that favours you."
    assert bet_at_plus_four(dollars).sees(note)


def test_a_bet_on_the_ramp_is_not(bet_at_plus_four):
    player = bet_at_plus_four(80)
    assert player.after("Current bet") == "$80" and not player.has_seen("You bet")
