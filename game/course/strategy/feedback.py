"""This module words what a lesson says about one hand: the question, its rules and the verdict."""

from game.coach import words
from game.coach.advice import Advice, cell_of
from game.coach.phrases import DOING, is_zero, roughly, times
from game.coach.words import Explanation, Price
from game.course.strategy.figures import dealer_has_blackjack
from game.course.strategy.hands import AskedHand
from game.course.strategy.mistakes import citations_for, offer_page
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.text import EXAMPLE_BET
from game.course.strategy.wording import place_words, sentence, wording_of
from game.money import dollars
from game.moves import Move
from game.result_words import is_even_money
from game.text import listed
from game.view import View

#: These moves add a second bet.
_RAISES = (Move.DOUBLE, Move.SPLIT)


def question(view: View) -> str:
    """Return the question that a hand asks."""
    if Move.INSURE in view.legal_moves:
        return f"Do you take {'even money' if is_even_money(view) else 'insurance'}?"
    return f"What do you do with {place_words(cell_of(view))}?"


def rules_for(book: Rulebook, hand: AskedHand, tempting: Move | None = None) -> list[str]:
    """Return the rule that covers a hand, after whatever rules out the `tempting` move."""
    view = hand.view
    if Move.INSURE in view.legal_moves:
        return [wording_of(offer_page(book, view)).rule]
    right = book.chart.move(view.glance)
    # A pair always raises the question of a split.
    other = next(
        move for move in (tempting, Move.SPLIT, right) if move and move in view.legal_moves
    )
    *forbidding, deciding = citations_for(book, view, right, other)
    return [
        *_too_late(book, hand),
        *(sentence(each.clause, only=True) for each in forbidding),
        sentence(deciding.clause),
    ]


def _too_late(book: Rulebook, hand: AskedHand) -> list[str]:
    """Return a sentence on the buttons that a third card has switched off, if there are any."""
    barred = [str(move) for move in (Move.DOUBLE, Move.SURRENDER) if move in hand.moves]
    if not barred or len(hand.view.hands[0].cards) == 2:
        return []
    return [f"You have three cards, so it is too late to {listed(barred)}."]


def explain(advice: Advice, made: Move | None) -> Explanation:
    """Return the answer to the move `made`, or to running out of time if there is none."""
    view, advised = advice.view, advice.advised
    rule, reason, price = words.explain(advice, made)
    if Move.INSURE in view.legal_moves:
        reason = _on_insurance(view)
    elif made in (advised, None):
        reason = _for_the_right_move(advice) or reason
    return Explanation(rule, reason, _price(advice, made) if price and made else None)


def _on_insurance(view: View) -> str:
    """Return why to say no, with the same figure as the lesson's page has."""
    is_blackjack = is_even_money(view)
    often = times(dealer_has_blackjack(view.rules, has_blackjack=is_blackjack))
    if is_blackjack:
        return f"The dealer ties only about {often}, so waiting wins more."
    return f"It wins only about {often}, which is too seldom for what it pays."


def _for_the_right_move(advice: Advice) -> str:
    """Return why a hit or a stand is right, or "". The coach would argue against another move."""
    chances = advice.odds.chances
    if advice.advised is Move.STAND:
        return words.explain(advice, Move.HIT).reason
    if advice.advised is not Move.HIT or not chances:
        return ""
    if is_zero(chances.card_busts):
        return "No card can bust you, so take one and try for a better total."
    busts = times(chances.dealer_busts)
    return f"A hit is a risk, but it is your best chance: the dealer busts only {busts}."


def _price(advice: Advice, made: Move) -> Price:
    """Return what a mistake costs. No figure is more than the money that was at stake."""
    if (loss := advice.loss(made)) <= 1:
        lead = f"On a {dollars(EXAMPLE_BET)} bet, that costs"
        return Price(
            lead, roughly(loss * EXAMPLE_BET), f"more than {DOING[advice.advised]}, on average."
        )
    stake = dollars(EXAMPLE_BET * (2 if made in _RAISES else 1))
    lost = roughly(advice.odds.values[made] * EXAMPLE_BET)
    return Price(f"{DOING[made].capitalize()} loses", lost, f"of the {stake} bet, on average.")
