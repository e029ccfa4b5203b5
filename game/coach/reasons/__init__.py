"""This package explains why the best move beats the next best, which it calls the rival.

The reader may never have heard of expected value. Each move has a module that argues for it, and
says only what the computed chances bear out.
"""

from game.coach.advice import Advice
from game.coach.phrases import DOING, cents, is_zero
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

#: For each move, the function that argues for it.
_ARGUMENTS = {
    Move.HIT: for_hitting,
    Move.STAND: for_standing,
    Move.DOUBLE: for_doubling,
    Move.SPLIT: for_splitting,
    Move.SURRENDER: for_surrendering,
}


def nearest_rival(advice: Advice) -> Move:
    """Return the second-best legal move. The chart's move wins a tie for second."""
    rivals = (move for move in advice.odds.values if move is not advice.best)
    return min(rivals, key=lambda move: (advice.loss(move), move is not advice.chart_move))


def reason(advice: Advice) -> str:
    """Return a sentence or two on why the best move beats the second best."""
    rival = nearest_rival(advice)
    argument = _argument(advice, rival) or _on_average(advice, rival)
    return f"Close call. {argument}" if advice.loss(rival) < CLOSE else argument


def _argument(advice: Advice, rival: Move) -> str | None:
    """Return a reason that rests on one fact, such as how often the dealer busts.

    It is None if no one fact decides, or if the advice has no chances to quote.
    """
    odds = advice.odds
    if is_zero(advice.loss(rival)):
        return f"{DOING[advice.best].capitalize()} and {DOING[rival]} come out the same here."
    if Move.INSURE in odds.values:
        return on_insurance(advice)
    if _risks_a_late_blackjack(advice, rival):
        return (
            "With no hole card the dealer may still make blackjack, "
            f"and {DOING[rival]} would put a second bet in its way."
        )
    if odds.chances is None:
        return None
    return _ARGUMENTS[advice.best](Case(advice.view, odds.values, odds.chances, rival))


def _risks_a_late_blackjack(advice: Advice, rival: Move) -> bool:
    """Return whether doubling or splitting would be best but for a dealer's blackjack.

    That happens only with no hole card, where the blackjack comes later and takes both bets.
    """
    chances = advice.odds.chances
    raises = rival in (Move.DOUBLE, Move.SPLIT) and advice.best in (Move.HIT, Move.STAND)
    return raises and chances is not None and chances.dealer_blackjack > advice.loss(rival)


def _on_average(advice: Advice, rival: Move) -> str:
    """Return the reason of last resort, which only quotes the best move's lead per $1."""
    lead = advice.loss(rival)
    about = "about " if advice.odds.estimated & {advice.best, rival} and lead >= 0.01 else ""
    return (
        f"With these cards, {DOING[advice.best]} beats {DOING[rival]} "
        f"by {about}{cents(lead)} for each $1 bet, on average."
    )
