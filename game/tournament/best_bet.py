"""This module finds the bet that gives the best chance of finishing first, by a rough model.

The players share a dealer, so they tend to win and lose together. Once it is known how the
dealer's hand ends, the model takes their results to be independent. The chance that a lead lasts
is a logistic curve, which is flatter the more hands there are to come.
"""

from collections.abc import Sequence

import numpy as np

from game.legality import nearest_bet
from game.money import DOLLAR
from game.tournament.tournament import chips_of, stake_of
from game.view import View

#: What a round can gain, in bets: from a lost double to a won one.
GAINS = np.array([-2, -1, 0, 1, 1.5, 2])
#: The chance of each gain for a player who follows the chart at Vegas Strip, together with a
#: dealer who busts, ends on 18 or less, or ends on more. They were measured over 160,000 hands.
CHANCES = np.array(
    [
        [0.000, 0.039, 0.000, 0.187, 0.013, 0.040],
        [0.015, 0.115, 0.034, 0.098, 0.014, 0.014],
        [0.030, 0.292, 0.052, 0.032, 0.018, 0.007],
    ]
)
_DEALER_CHANCES = CHANCES.sum(axis=1)
#: By gain and by the dealer's ending: the chance of that gain, given that ending.
_GIVEN_DEALER = (CHANCES / _DEALER_CHANCES[:, None]).T
#: The bets that are always considered, in dollars.
_ROUND_BETS = (20, 50, 100, 150, 200, 300, 400, 500)
#: A lead is the logarithm of a ratio of chips. With one hand to come, a lead of this size is worth
#: about 3 chances in 4. It was chosen by the benchmark, which is not sensitive to it.
_WIDTH = 0.4
#: The width after the last hand, when a lead of one cent is certain.
_LAST_WIDTH = 1e-7


def best_bet(view: View, others: Sequence[int], hands_left: int) -> int:
    """Return the legal bet in cents that is likeliest to finish ahead of the `others` seats."""
    rules, cash, seats = view.rules, view.cash, view.seats
    chips = [chips_of(seats[seat]) for seat in others]
    most = max(cash, *chips)
    # A player who is yet to bet is expected to try to catch the leader.
    bets = [
        stake_of(seats[seat]) or nearest_bet(rules, theirs, most - theirs)
        for seat, theirs in zip(others, chips, strict=True)
    ]
    wanted = [amount * DOLLAR for amount in _ROUND_BETS] + [cash // 2]
    for theirs, bet in zip(chips, bets, strict=True):
        # These just pass a player who wins, and just stay ahead of one who loses.
        wanted += [theirs + bet - cash + DOLLAR, cash - theirs + bet - 1]
    candidates = sorted({nearest_bet(rules, cash, cents) for cents in wanted})

    mine = _chips_after([cash], candidates)
    # One cent is added so that a player with no chips has a logarithm.
    leads = np.log1p(mine)[:, :, None, None] - np.log1p(_chips_after(chips, bets))
    width = _WIDTH * (hands_left - 1) ** 0.5 or _LAST_WIDTH
    stays_ahead = 0.5 + 0.5 * np.tanh(leads / (2 * width))  # the logistic curve
    is_first = (stays_ahead @ _GIVEN_DEALER).prod(axis=2) * (mine > 0)[:, :, None]
    return candidates[int((is_first * CHANCES.T).sum(axis=(1, 2)).argmax())]


def _chips_after(chips: Sequence[int], bets: Sequence[int]) -> np.ndarray:
    """Return the chips after each of `GAINS`, with a row for each bet."""
    before, bet = np.array(chips)[:, None], np.array(bets)[:, None]
    cannot_double = (2 * bet > before) & (abs(GAINS) == 2)
    after: np.ndarray = before + bet * np.where(cannot_double, GAINS / 2, GAINS)
    return after
