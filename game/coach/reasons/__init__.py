"""This package explains why the advised move beats another, which it calls the rival.

The reader learned blackjack yesterday. Each move has a module that argues for it, and says only
what the computed chances bear out.
"""

from game.coach.advice import Advice
from game.coach.phrases import DOING, is_zero
from game.coach.reasons.case import Case
from game.coach.reasons.double import for_doubling
from game.coach.reasons.hit import for_hitting
from game.coach.reasons.insurance import on_insurance
from game.coach.reasons.split import for_splitting
from game.coach.reasons.stand import for_standing
from game.coach.reasons.surrender import for_surrendering
from game.moves import Move

#: A lead in expected value of less than this, per unit bet, is a close call.
CLOSE = 0.03
#: A surrender that is worse by more than this is not worth arguing against.
_TEMPTING = 0.1

#: For each move, the function that argues for it.
_ARGUMENTS = {
    Move.HIT: for_hitting,
    Move.STAND: for_standing,
    Move.DOUBLE: for_doubling,
    Move.SPLIT: for_splitting,
    Move.SURRENDER: for_surrendering,
}


def nearest_rival(advice: Advice) -> Move:
    """Return the best move other than the advised one. The chart's move wins a tie.

    A surrender is passed over if it is far worse, or no card can bust the hand: it tempts nobody.
    """
    values = advice.odds.values
    rivals = [move for move in values if move is not advice.advised]
    is_safe = advice.view.live_hands[0].total < 12
    if Move.SURRENDER in rivals and (
        is_safe or values[advice.advised] - values[Move.SURRENDER] > _TEMPTING
    ):
        rivals.remove(Move.SURRENDER)
    return max(rivals, key=lambda move: (values[move], move is advice.chart_move))


def reason(advice: Advice, rival: Move) -> str:
    """Return a sentence or two on why the advised move beats `rival`."""
    advised, values = DOING[advice.advised], advice.odds.values
    lead = values[advice.advised] - values[rival]
    if is_zero(lead):
        return f"{advised.capitalize()} and {DOING[rival]} come out the same here."
    if lead < 0 and rival in advice.right_moves:
        return f"That is the usual rule. With these very cards, {DOING[rival]} is right too."
    argument = _argument(advice, rival) if lead > 0 else None
    argument = argument or f"In the long run, {advised} this hand does better than {DOING[rival]}."
    return f"It is close. {argument}" if lead < CLOSE else argument


def _argument(advice: Advice, rival: Move) -> str | None:
    """Return a reason that rests on one fact, such as how often the dealer busts.

    It is None if no one fact decides, or if the advice has no chances to quote.
    """
    odds = advice.odds
    if Move.INSURE in odds.values:
        return on_insurance(advice)
    if _risks_a_late_blackjack(advice, rival):
        return (
            "The dealer has not checked for blackjack, "
            f"and {DOING[rival]} would risk a second bet against it."
        )
    if odds.chances is None:
        return None
    return _ARGUMENTS[advice.advised](Case(advice.view, odds.values, odds.chances, rival))


def _risks_a_late_blackjack(advice: Advice, rival: Move) -> bool:
    """Return whether doubling or splitting would be best but for a dealer's blackjack.

    That happens only with no hole card, where the blackjack comes later and takes both bets.
    """
    chances, values = advice.odds.chances, advice.odds.values
    raises = rival in (Move.DOUBLE, Move.SPLIT) and advice.advised in (Move.HIT, Move.STAND)
    lead = values[advice.advised] - values[rival]
    return raises and chances is not None and chances.dealer_blackjack > lead
