"""This module computes the value of each legal move for one view of a table."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from game.cards import DECK, Card
from game.errors import BadInput
from game.hand import Outcome, Status
from game.legality import is_pair
from game.moves import Move
from game.odds import Odds, dealer, endgame, in_turn, together
from game.odds.chances import chances_of
from game.odds.hands import POINTS, code_of
from game.odds.infinite_deck import InfiniteDeck
from game.odds.modelled import check_odds_model
from game.odds.positions import Positions, WeightedValue, row
from game.payout import against_natural, insurance_value, pays
from game.view import View

#: The most points that a hand can hold: 20 and a ten.
_MOST_PER_HAND = 30
#: The highest hard total to which the dealer draws.
_DEALER_DRAWS_TO = 16

#: Each move's weighted value, and the moves for which that is an estimate.
_Values = tuple[dict[Move, WeightedValue], set[Move]]


def _by_points(cards: Iterable[Card]) -> list[int]:
    """Return how many of the cards are of each kind, from aces to tens."""
    counts = Counter(card.points for card in cards)
    return [counts[points] for points in range(1, 11)]


def _unseen(view: View) -> list[Card]:
    """Return the cards that the hole card may be, which are also those dealt before any shuffle."""
    known = Counter((*view.seen, *view.recycled, *view.from_earlier_shoe))
    shoe = DECK * view.rules.decks
    shoes = 1 + ceil(len(view.from_earlier_shoe) / len(shoe))  # each earlier one was used up
    return list((Counter(shoe * shoes) - known).elements())


def _positions(view: View, hands: Iterable[Sequence[Card]]) -> Positions:
    """Return a position for each of `hands`, against the dealer and the shoe of `view`.

    It raises BadInput if no unseen card could be the hole card.
    """
    pool, reserve = _by_points(_unseen(view)), _by_points((*view.discards, *view.recycled))
    shown = [card.points for card in view.dealer.face_up]
    if not any(pool) and view.rules.hole_card:
        raise BadInput("Those cards leave none in the shoe to be the dealer's hole card.")
    rows = (row(pool, reserve, [card.points for card in hand], shown) for hand in hands)
    positions = Positions.of(rows, shown[0], view.rules.hole_card)
    if not positions.weight[0]:
        raise BadInput("The round would be over by now, whatever the dealer's hole card is.")
    return positions


def evaluate(view: View) -> Odds:
    """Return the odds of the decision that `view` asks for.

    A table with a rule that the odds do not model raises BadTable.
    """
    check_odds_model(view.rules)
    if Move.INSURE in view.legal_moves:
        return _insurance(view)
    positions = _positions(view, (hand.cards for hand in view.live_hands))
    search = _together if view.rules.together else _in_turn
    weighted, estimated = search(view, positions)
    others = sum(hand.status in (Status.LIVE, Status.WAITING) for hand in view.hands) - 1
    others += _hands_at_later_seats(view)
    return Odds(
        {move: positions.unweighted(weighted[move]) for move in view.legal_moves},
        frozenset(estimated).intersection(view.legal_moves),
        None if _may_run_out(positions, others) else chances_of(view.rules, positions),
    )


def _insurance(view: View) -> Odds:
    """Return the odds of taking and declining insurance, as a side bet alone."""
    unseen = _by_points(_unseen(view) or view.discards)
    insured = insurance_value(unseen[-1] / sum(unseen))
    # With no hole card, the players may use up the shoe before the dealer's card comes.
    hands = (not view.has_blackjack) + _hands_at_later_seats(view)
    unsure = not view.rules.hole_card and hands and POINTS @ unseen <= _MOST_PER_HAND * hands
    return Odds(
        {Move.INSURE: insured, Move.DECLINE: 0.0}, frozenset([Move.INSURE] if unsure else [])
    )


def _hands_at_later_seats(view: View) -> int:
    """Return the most hands that the seats after this one may yet play, if they all split."""
    later = view.other_seats[view.seat :]
    to_play = sum(bool(seat.hands) and seat.hands[0].total < 21 for seat in later)
    return to_play * view.rules.max_hands


def _may_run_out(positions: Positions, others: int) -> bool:
    """Return whether the shoe may run out while `others` more hands are still to be played.

    Only then do the cards that those hands take change this hand's odds.
    """
    most_used = _MOST_PER_HAND * (others + 1) + _DEALER_DRAWS_TO
    return bool(others and positions.pool[0] @ POINTS <= most_used)


def opening_21(view: View) -> float:
    """Return the value per unit bet of a deal in which either side has 21.

    It is for a table that plays together, where the bet comes after the deal.
    """
    check_odds_model(view.rules)
    hand = view.hands[0]
    if view.dealer.total == 21:
        return against_natural(view.rules, hand.total == 21)
    position = _positions(view, [hand.cards])
    return position.unweighted(dealer.stand(view.rules, position)[0])


def _in_turn(view: View, position: Positions) -> _Values:
    """Return the weighted values for the live hand, where hands are played in turn."""
    options = in_turn.values(view.rules, position)
    values: dict[Move, WeightedValue] = {
        Move.STAND: options.stand[0],
        Move.HIT: options.hit[0],
        Move.DOUBLE: options.double[0],
        Move.SURRENDER: float(pays(view.rules, Outcome.SURRENDER)) * position.weight[0],
    }
    waiting = sum(hand.status is Status.WAITING for hand in view.hands)
    if position.unseen[0] <= endgame.MOST_UNSEEN_IN_TURN and (
        waiting or Move.SPLIT in view.legal_moves
    ):
        values |= _with_the_last_cards(view, position, waiting, values[Move.STAND])
    elif Move.SPLIT in view.legal_moves:
        one_card = _positions(view, [view.live_hands[0].cards[:1]])
        values[Move.SPLIT] = in_turn.splits(view.rules, one_card, [_pair(view)])[0]
    is_unsure = _may_run_out(position, waiting + _hands_at_later_seats(view))
    return values, set(values) if is_unsure else {Move.SPLIT}


def _with_the_last_cards(
    view: View, position: Positions, waiting: int, stand: WeightedValue
) -> dict[Move, WeightedValue]:
    """Return the weighted values of the moves that affect other hands as the shoe runs out.

    `waiting` is the number of split hands still to be played, and `stand` is this hand's value on
    standing. Each move is charged with what it does to the others, compared with standing.
    """
    search = endgame.InTurnSearch(view.rules, position, _pair(view))
    stood = tuple(
        max(16, hand.total)
        for hand in view.hands
        if hand.status is Status.STOOD
        for _ in range(1 + hand.doubled)
    )
    state = search.pool, stood, waiting, int(position.player[0])
    others = search.stand(*state) - stand
    values = {Move.HIT: search.hit(*state), Move.DOUBLE: search.double(*state)} if waiting else {}
    if Move.SPLIT in view.legal_moves:
        values[Move.SPLIT] = search.to_come(search.pool, stood, waiting + 2)
    return {move: WeightedValue(value - others) for move, value in values.items()}


def _pair(view: View) -> in_turn.Pair:
    """Return what a split of the live hand's first card would allow."""
    rules, hand = view.rules, view.live_hands[0]
    mates = sum(is_pair(rules, hand.cards[0], card) for card in _unseen(view) or view.discards)
    return in_turn.Pair.of(rules, hand.cards[0], mates, len(view.hands), view.cash // hand.bet)


def _together(view: View, positions: Positions) -> _Values:
    """Return the weighted values for one or two live hands, at a table that plays together."""
    if len(positions) > 1:
        stand = WeightedValue(float(dealer.stand(view.rules, positions).sum()))
        return {Move.STAND: stand, Move.HIT: WeightedValue(_two_hands(view, positions))}, {Move.HIT}
    options = together.values(view.rules, positions)
    values = {Move.STAND: options.stand[0], Move.HIT: options.hit[0]}
    if Move.SPLIT in view.legal_moves:
        values[Move.SPLIT] = _two_hands(view, positions)
    return values, {Move.SPLIT}


def _two_hands(view: View, positions: Positions) -> float:
    """Return the weighted value of hitting two live hands together, or of splitting one."""
    rules, hit = view.rules, len(positions) > 1
    hands = [hand.cards for hand in view.live_hands] if hit else [view.hands[0].cards[:1]] * 2
    if positions.unseen[0] <= endgame.MOST_UNSEEN_TOGETHER:
        search = endgame.TogetherSearch(rules, positions)
        due = tuple(code_of(*(card.points for card in hand)) for hand in hands)
        return search.dealing(search.pool, search.shown, due, (), hit=hit)
    model = InfiniteDeck(rules, positions)
    if not hit:
        return float(together.split(rules, _positions(view, hands[:1]), model)[0])
    penalty = model.hit_penalty(positions.dealer[0], *positions.player)
    return float(together.values(rules, positions, model).hit.sum() - penalty * positions.weight[0])
