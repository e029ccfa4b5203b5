"""This module puts a table into words for a screen reader: what lies on it, and what is new."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.cards import DECK, Card
from game.hand import Hand, Status
from game.money import dollars
from game.result_words import dealer_status, hand_status
from game.seats import Seat
from game.shoe import past_the_cut
from game.text import capitalised, counted, listed
from game.view import HandView, Phase, SeatView, View

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
_DEALERS_NEWS = {"Dealer busts", "Dealer stood", "Blackjack"}
#: A hand with one of these statuses has nothing to tell but its cards.
_UNDECIDED = (Status.LIVE, Status.WAITING)


class ShownTable(NamedTuple):
    """This is a table as the screen shows it, which may be less than its `view` holds."""

    view: View
    #: Who has each seat. It is empty where the player is alone, and so is called "you".
    seats: Sequence[Seat] = ()
    #: The index of the seat that is playing its hand, if any.
    to_move: int | None = None
    #: Whether hands show their totals and statuses, which a test leaves out.
    has_totals: bool = True
    has_shoe: bool = True
    #: Whether the shoe's cards are numbered. Otherwise the player judges the discard tray.
    is_numbered: bool = True
    #: This is another object whenever the cards have been laid out afresh, not dealt one by one.
    laying: object = None


def card_name(card: Card | None) -> str:
    """Return a card in words. None is a card that lies face down.

    >>> card_name(Card("Q", "H"))
    'queen of hearts'
    """
    return f"{_RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}" if card else "one face down"


def card_names(cards: Iterable[Card | None]) -> str:
    """Return one card or more in words, as a list in a sentence."""
    return listed([card_name(card) for card in cards], "and")


def hand_words(cards: Sequence[Card]) -> str:
    """Return some cards and their total.

    >>> hand_words([Card("A", "S"), Card("6", "D")])
    'ace of spades and 6 of diamonds, soft 17'
    """
    return ", ".join([card_names(cards), *_total_words(cards)])


def _total_words(cards: Sequence[Card]) -> list[str]:
    """Return a list such as ["total 16"], or an empty one for a card that is its own total."""
    if len(cards) < 2:
        return []
    hand = Hand.of(cards)
    return [f"{'soft' if hand.soft and hand.total < 21 else 'total'} {hand.total}"]


def tray_words(discards: int, decks: int) -> str:
    """Return how full the discard tray is, about as closely as an eye can judge it."""
    if not discards:
        return "The discard tray is empty."
    return f"The discard tray is about {5 * round(20 * discards / (len(DECK) * decks))}% full."


def state(table: ShownTable) -> list[str]:
    """Return the sentences that tell all that is on a table."""
    return [*news(None, table), *_shoe_words(table)]


def _shoe_words(table: ShownTable) -> Iterator[str]:
    view = table.view
    if table.has_shoe and table.is_numbered:
        yield f"{counted(view.shoe_size, 'card')} to deal, and {len(view.discards)} discarded."
    elif table.has_shoe:
        yield tray_words(len(view.discards), view.rules.decks)
    if table.has_shoe and _is_cut_card_out(view):
        yield "The cut card is out, so a shuffle is next."


def _is_cut_card_out(view: View) -> bool:
    whole, penetration = len(DECK) * view.rules.decks, view.rules.penetration
    return 0 < penetration < 1 and past_the_cut(whole - view.shoe_size, whole, penetration)


def news(before: ShownTable | None, table: ShownTable) -> list[str]:
    """Return the sentences that tell what has happened at `table` since it was as `before`.

    >>> from game import Bet, Move, Table, built_in
    >>> table = Table(built_in("classic"), cards=[Card(rank, "S") for rank in "29675"])
    >>> dealt = ShownTable(table.apply(Bet(2000))[-1].view)
    >>> news(None, dealt)
    ['You: 2 of spades and 6 of spades, total 8.', 'Dealer: 9 of spades and one face down.']
    >>> news(dealt, ShownTable(table.apply(Move.HIT)[-1].view))
    ['You: 5 of spades, total 13.']
    """
    if before and before.laying is not table.laying:
        before = None
    is_shuffled = before and table.has_shoe and table.view.shoe_size > before.view.shoe_size
    if before and not _is_same_round(before.view, table.view):
        before = None
    said = ["The dealer shuffles."] if is_shuffled else []
    for index in range(len(table.view.seats)):
        said += _seats_news(before.view.seats[index] if before else None, table, index)
    said += _dealers_news(before.view if before else None, table)
    said += _payments(before.view if before else None, table)
    if (turn := _turn_words(table)) and not (before and turn == _turn_words(before)):
        said.append(turn)
    return said


def _is_same_round(before: View, view: View) -> bool:
    """Return whether every card that showed in `before` is still there."""
    return Counter(before.face_up) <= Counter(view.face_up)


def _whose(table: ShownTable, index: int, hand: int | None = None) -> str:
    """Return what to call a seat, or one of its hands if it has split."""
    name = "You"
    if table.seats:
        seat = table.seats[index]
        name = f"{seat.player}’s second seat" if seat in table.seats[:index] else seat.player
    if hand is None or len(table.view.seats[index].hands) == 1:
        return name
    return f"{name}, hand {hand + 1}" if table.seats else f"Hand {hand + 1}"


def _seats_news(before: SeatView | None, table: ShownTable, index: int) -> Iterator[str]:
    view = table.view.for_seat(index)
    earlier: Sequence[HandView | None] = before.hands if before else ()
    if view.insurance and not (before and before.insurance):
        yield f"{_whose(table, index)}: insurance of {dollars(view.insurance)}."
    if view.insurance_net < 0 and not (before and before.insurance_net):
        lost = dollars(-view.insurance_net)
        yield f"{_whose(table, index)}: the insurance of {lost} loses, with no dealer blackjack."
    if 0 < len(earlier) < len(view.hands):
        yield f"{_whose(table, index)}: split."
    if len(earlier) != len(view.hands):
        earlier = [None] * len(view.hands)
    for number, (was, hand) in enumerate(zip(earlier, view.hands, strict=True)):
        if parts := list(_hands_news(was, hand, view, table)):
            yield f"{_whose(table, index, number)}: {', '.join(parts)}."


def _hands_news(
    was: HandView | None, hand: HandView, view: View, table: ShownTable
) -> Iterator[str]:
    # A lone player's bet is in the banner.
    shows_bets = table.seats and (table.has_totals or view.phase is Phase.BETTING)
    if shows_bets and hand.bet != (was.bet if was else 0):
        yield f"bet {dollars(hand.bet)}"
    if dealt := hand.cards[len(was.cards) if was else 0 :]:
        yield card_names(dealt)
        yield from _total_words(hand.cards) if table.has_totals else ()
    is_decided = hand.status not in _UNDECIDED and not (was and was.status is hand.status)
    if table.has_totals and is_decided and (hand.net is None or hand.total > 21):
        yield "bust" if hand.total > 21 else hand_status(view, hand).lower()


def _payments(before: View | None, table: ShownTable) -> Iterator[str]:
    """Yield what each hand has just won or lost. For a lone hand, the result says that."""
    view = table.view
    if (
        table.has_totals
        and (table.seats or len(view.hands) > 1)
        and not (before and _is_paid(before))
    ):
        for index, seat in enumerate(view.seats):
            for number, hand in enumerate(seat.hands):
                if hand.net is not None:
                    verb = "wins" if hand.net > 0 else "loses"
                    result = f"{verb} {dollars(abs(hand.net))}" if hand.net else "ties"
                    yield f"{_whose(table, index, number)} {result}."


def _is_paid(view: View) -> bool:
    return any(hand.net is not None for seat in view.seats for hand in seat.hands)


def _dealers_news(before: View | None, table: ShownTable) -> Iterator[str]:
    dealer, earlier = table.view.dealer, before.dealer.cards if before else ()
    new = [card for place, card in enumerate(dealer.cards) if earlier[place : place + 1] != (card,)]
    if new:
        total = _total_words(dealer.face_up) if table.has_totals and any(new) else []
        is_turned = None in earlier and None not in dealer.cards
        yield f"Dealer{' turns' if is_turned else ':'} {', '.join([card_names(new), *total])}."
    status = dealer_status(table.view)
    is_news = status in _DEALERS_NEWS and not (before and dealer_status(before) == status)
    if table.has_totals and is_news:
        yield "Dealer has blackjack." if status == "Blackjack" else f"{status}."


def _turn_words(table: ShownTable) -> str:
    """Return the sentence that says whose turn it is, or "" if no hand is being played."""
    if table.to_move is None or table.view.phase is not Phase.PLAYER_TURN:
        return ""
    hands = table.view.seats[table.to_move].hands
    live = [str(number) for number, hand in enumerate(hands, 1) if hand.status is Status.LIVE]
    if not live:
        return ""
    turn = f"{_whose(table, table.to_move)} to play" if table.seats else "your move"
    which = f", on hand {listed(live, 'and')}" if len(hands) > 1 else ""
    return f"{turn if table.seats else capitalised(turn)}{which}."
