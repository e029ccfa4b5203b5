"""The value of each move, for one view of the table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.cards import DECK, Card
from game.errors import BadInput
from game.hand import Status
from game.moves import Move
from game.odds import Odds, dealer, in_turn, last_cards, together
from game.odds.spots import DEALER, PLAYER, POINTS, Spots, row
from game.odds.steady import Steady, kind
from game.view import View


def _by_points(cards: Iterable[Card]) -> list[int]:
    counts = Counter(card.points for card in cards)
    return [counts[points] for points in range(1, 11)]


def _unseen(view: View) -> list[Card]:
    """The cards that the hole card may be, and that come before any shuffle."""
    known = Counter((*view.face_up, *view.discards, *view.recycled))
    return list((Counter(DECK * view.rules.decks) - known).elements())


def _spots(view: View, hands: Iterable[Sequence[Card]]) -> Spots:
    pool, reserve = _by_points(_unseen(view)), _by_points((*view.discards, *view.recycled))
    shown = [card.points for card in view.dealer.face_up]
    if not any(pool):
        raise BadInput("Those cards leave none in the shoe to be the dealer's hole card.")
    rows = (row(pool, reserve, [card.points for card in hand], shown) for hand in hands)
    spots = Spots.of(rows, up=shown[0])
    if not spots.weight[0]:
        raise BadInput("No card that is left can be the hole card: the round would be over.")
    return spots


def evaluate(view: View) -> Odds:
    """The odds of the decision that `view` asks for."""
    if Move.INSURE in view.legal_moves:
        unseen = _unseen(view)
        tens = _by_points(unseen)[-1] / len(unseen)
        return Odds({Move.INSURE: tens - (1 - tens) / 2, Move.DECLINE: 0.0})
    spots = _spots(view, (hand.cards for hand in view.live_hands))
    weighted, estimated = (_together if view.rules.together else _in_turn)(view, spots)
    weight = float(spots.weight[0])
    draw = spots.draw(PLAYER)
    return Odds(
        {move: weighted[move] / weight for move in view.legal_moves},
        frozenset(estimated).intersection(view.legal_moves),
        bust=float(draw.expect(draw.spots.weight * (draw.spots.total > 21)).max()) / weight,
        dealer_bust=float(dealer.finals(view.rules, spots)[0, dealer.BUST]) / weight,
    )


def opening_21(view: View) -> float:
    """At a table that plays together, the value of a deal in which either side has 21."""
    hand = view.hands[0]
    if view.dealer.total == 21:
        return 2 if hand.total == 21 else -1
    spots = _spots(view, [hand.cards])
    return float(dealer.stand(view.rules, spots)[0] / spots.weight[0])


def _in_turn(view: View, spots: Spots) -> tuple[dict[Move, float], set[Move]]:
    options = in_turn.values(view.rules, spots)
    values = {
        Move.STAND: float(options.stand[0]),
        Move.HIT: float(options.hit[0]),
        Move.DOUBLE: float(options.double[0]),
        Move.SURRENDER: -0.5 * float(spots.weight[0]),
    }
    waiting = sum(hand.status is Status.WAITING for hand in view.hands)
    if spots.unseen[0] <= last_cards.FEW and (waiting or Move.SPLIT in view.legal_moves):
        values |= _with_the_last_cards(view, spots, waiting, values[Move.STAND])
    elif Move.SPLIT in view.legal_moves:
        one_card = _spots(view, [view.live_hands[0].cards[:1]])
        values[Move.SPLIT] = in_turn.split(view.rules, one_card, _pair(view))
    # Cards that other hands have yet to take matter only if they may use up the shoe.
    may_run_out = spots.pool[0] @ POINTS <= 30 * (waiting + 1) + 16
    return values, set(values) if waiting and may_run_out else {Move.SPLIT}


def _with_the_last_cards(view: View, spot: Spots, waiting: int, stand: float) -> dict[Move, float]:
    """A move is charged with what it does to the other hands, compared with standing."""
    cards = [card.points for card in view.live_hands[0].cards]
    search = last_cards.InTurn(view.rules, spot, cards[0], _pair(view).may_double)
    stood = tuple(
        max(16, hand.total)
        for hand in view.hands
        if hand.status is Status.STOOD
        for _ in range(1 + hand.doubled)
    )
    state = search.pool, stood, waiting, last_cards.held(*cards)
    others = search.stand(*state) - stand
    values = {Move.HIT: search.hit(*state), Move.DOUBLE: search.double(*state)} if waiting else {}
    if Move.SPLIT in view.legal_moves:
        values[Move.SPLIT] = search.to_come(search.pool, stood, waiting + 2)
    return {move: value - others for move, value in values.items()}


def _pair(view: View) -> in_turn.Pair:
    rules, hand = view.rules, view.live_hands[0]
    first = hand.cards[0]
    mates = sum(
        card.rank == first.rank if rules.split_by == "rank" else card.points == first.points
        for card in _unseen(view)
    )
    spare_bets = view.cash // hand.bet - 1
    resplits = min(rules.max_hands - len(view.hands) - 1, spare_bets)
    return in_turn.Pair(first.points, mates, resplits, rules.double_after_split and spare_bets > 0)


def _together(view: View, spots: Spots) -> tuple[dict[Move, float], set[Move]]:
    if len(spots) > 1:
        stand = float(dealer.stand(view.rules, spots).sum())
        return {Move.STAND: stand, Move.HIT: _two_hands(view, spots)}, {Move.HIT}
    options = together.values(view.rules, spots)
    values = {Move.STAND: float(options.stand[0]), Move.HIT: float(options.hit[0])}
    if Move.SPLIT in view.legal_moves:
        values[Move.SPLIT] = _two_hands(view, spots)
    return values, {Move.SPLIT}


def _two_hands(view: View, spots: Spots) -> float:
    """Played together: the value of hitting two live hands, or of splitting one."""
    rules, hit = view.rules, len(spots) > 1
    hands = [hand.cards for hand in view.live_hands] if hit else [view.hands[0].cards[:1]] * 2
    if spots.unseen[0] <= last_cards.FEW_TOGETHER:
        search = last_cards.Together(rules, spots)
        due = tuple(last_cards.held(*(card.points for card in hand)) for hand in hands)
        return search.dealing(search.pool, search.shown, due, (), hit)
    model = Steady(rules, spots)
    if not hit:
        return float(together.split(rules, _spots(view, hands[:1]), model)[0])
    toll = model.hit_toll(kind(*spots.hand(DEALER))[0], *kind(*spots.hand(PLAYER)))
    return float(together.values(rules, spots, model).hit.sum() - toll * spots.weight[0])
