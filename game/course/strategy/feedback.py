"""This module words what a lesson says about one hand: the question, its rules and the verdict."""

from dataclasses import replace

from game.coach import words
from game.coach.advice import Advice, cell_of
from game.coach.phrases import DOING, is_zero, roughly, times
from game.coach.words import Explanation, Price
from game.course.strategy.figures import dealer_busts, dealer_has_blackjack, next_card_busts
from game.course.strategy.hands import AskedHand
from game.course.strategy.mistakes import citations_for, offer_page
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.text import EXAMPLE_BET
from game.course.strategy.wording import fallback, place_words, sentence, wording_of
from game.money import DOLLAR, dollars
from game.moves import Move
from game.result_words import is_even_money
from game.text import listed
from game.view import View

#: The lessons call an up card low if it is no higher than this.
_HIGHEST_LOW_CARD = 6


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
    is_second_choice = any(each.clause.against for each in forbidding)
    return [
        *_too_late(book, hand),
        *(sentence(each.clause, only=True) for each in forbidding),
        (fallback if is_second_choice else sentence)(deciding.clause),
    ]


def _too_late(book: Rulebook, hand: AskedHand) -> list[str]:
    """Return a sentence on the buttons that a third card has switched off, if there are any."""
    barred = [str(move) for move in (Move.DOUBLE, Move.SURRENDER) if move in hand.moves]
    if not barred or len(hand.view.hands[0].cards) == 2:
        return []
    return [f"You have three cards, so it is too late to {listed(barred)}."]


def explain(advice: Advice, made: Move | None) -> Explanation:
    """Return the answer to the move `made`, or to running out of time if there is none."""
    view, advice = advice.view, _with_the_pages_chances(advice)
    rule, reason, price = words.explain(advice, made)
    if Move.INSURE in view.legal_moves:
        reason = _on_insurance(view)
    elif made in (advice.advised, None):
        reason = _for_the_right_move(advice) or reason
    elif made in advice.right_moves:
        reason = _also_right(made)
    return Explanation(rule, reason, _price(advice, made) if price and made else None)


def _with_the_pages_chances(advice: Advice) -> Advice:
    """Return advice with the chances of a bust that the pages picture, which ignore your cards."""
    if not (chances := advice.odds.chances):
        return advice
    view, hand = advice.view, advice.view.hands[0]
    busts = dealer_busts(view.rules, view.glance.dealer)
    chances = chances._replace(
        dealer_busts=busts, card_busts=0 if hand.soft else next_card_busts(hand.total)
    )
    if view.rules.dealer_draws(hand.total, soft=False):
        chances = chances._replace(stand_wins=busts, stand_loses=1 - busts)
    return replace(advice, odds=replace(advice.odds, chances=chances))


def _also_right(move: Move) -> str:
    """Return why these very cards allow a move that the rule does not call for."""
    return (
        f"It is so close that the cards you took from the deck tip it, and {DOING[move]} is right "
        "too. Remember just the rule, which goes by your total."
    )


def _on_insurance(view: View) -> str:
    """Return why to say no, with the same figure as the lesson's page has."""
    is_blackjack = is_even_money(view)
    often = times(dealer_has_blackjack(view.rules, has_blackjack=is_blackjack))
    if is_blackjack:
        return f"The dealer ties only about {often}, so waiting wins more."
    return f"It wins only about {often}, which is too seldom for what it pays."


def _for_the_right_move(advice: Advice) -> str:
    """Return why the rule's move is right, or "" if the coach's own reason will do."""
    if advice.advised is Move.HIT:
        return _for_a_hit(advice)
    if others := advice.right_moves - {advice.advised}:
        return _also_right(min(others))
    return words.explain(advice, Move.HIT).reason if advice.advised is Move.STAND else ""


def _for_a_hit(advice: Advice) -> str:
    """Return why a hit beats standing, or "". The coach might argue against a move not taught."""
    if not (chances := advice.odds.chances):
        return ""
    if is_zero(chances.card_busts):
        return "No card can bust you, so take one and try for a better total."
    if advice.view.dealer.total > _HIGHEST_LOW_CARD:
        busts = times(chances.dealer_busts)
        return f"A hit is a risk, but it is your best chance: the dealer busts only {busts}."
    if Move.STAND in advice.right_moves:
        return _also_right(Move.STAND)
    return words.explain(advice, Move.STAND).reason


def _price(advice: Advice, made: Move) -> Price:
    """Return what a mistake costs. A cost that is more than the bet says how that can be."""
    lead, loss = f"On a {dollars(EXAMPLE_BET)} bet, that costs", advice.loss(made)
    if loss <= 1:
        rest = f"more than {DOING[advice.advised]}, on average."
        return Price(lead, roughly(loss * EXAMPLE_BET), rest)
    best, own = (
        DOLLAR * round(advice.odds.values[move] * EXAMPLE_BET / DOLLAR)
        for move in (advice.advised, made)
    )
    change = f"from {'winning' if best >= 0 else 'losing'} {dollars(abs(best))} to losing"
    return Price(lead, roughly(best - own), f"{change} {dollars(-own)}.")
