"""This module has the heading and the caption of each picture in the strategy lessons."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.coach.phrases import roughly, times
from game.course.strategy.figures import dealer_has_blackjack
from game.course.strategy.text import EXAMPLE_BET
from game.course.strategy.topics import PRECEDENCE
from game.course.strategy.wording import place_words
from game.legality import table_moves
from game.money import DOLLAR, dollars, signed
from game.moves import Move
from game.odds.chart import LETTERS, Place
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS
from game.rules import Rules
from game.text import listed


class Label(NamedTuple):
    """A label says in words what a picture shows."""

    heading: str
    caption: str


class Listing(NamedTuple):
    """A listing is a labelled list, each of whose lines has words and a figure."""

    heading: str
    caption: str
    lines: Sequence[tuple[str, str]]


class Demonstration(NamedTuple):
    """A demonstration shows a move being made. Each hand is its cards, and how many bets it has."""

    heading: str
    caption: str
    before: tuple[str, int]
    after: Sequence[tuple[str, int]]


HOW_TO_READ = "Find your hand at the left, and the dealer’s card at the top."
CARD_BUSTS = Label(
    "How often a hit busts you", "Your total is under each bar. 31% means 31 times in 100."
)
WHOLE_RULE = Label(
    "The whole rule", "Your hand is at the left, and the dealer’s card at the right."
)
WHOLE_SURRENDER_RULE = WHOLE_RULE._replace(
    caption="These totals are hard: they have no ace that counts 11. Never surrender a soft hand."
)
AN_OFFER = "The dealer shows an ace. Say no to insurance, whatever you hold."
AN_OFFER_OF_EVEN_MONEY = "You have a blackjack, and the dealer shows an ace. Say no, and wait."


def demonstration(move: Move, rules: Rules) -> Demonstration:
    """Return how a double or a split goes, on the table's smallest bet."""
    bet, both = dollars(rules.min_bet * DOLLAR), dollars(2 * rules.min_bet * DOLLAR)
    if move is Move.DOUBLE:
        caption = (
            f"You double a 6 and a 5. Your bet goes from {bet} to {both}, you get one card, here a "
            "king, and then you must stand."
        )
        return Demonstration("How a double goes", caption, ("6H 5S", 1), [("6H 5S KD", 2)])
    then = "You play one hand, then the other."
    if Move.DOUBLE in table_moves(rules):
        then = (
            "Each is a new hand with its first two cards, so you may double it."
            if rules.double_after_split
            else "You play each in turn, but this table lets you double neither."
        )
    caption = f"Each 8 gets a second card and its own {bet} bet. {then}"
    return Demonstration("How a split goes", caption, ("8H 8S", 1), [("8H KC", 1), ("8S 3D", 1)])


def example(place: Place, move: Move) -> str:
    """Return the caption of an example of a cell in which `move` is right."""
    return f"You have {place_words(place)}. {move.title()}."


def first_example(place: Place, move: Move) -> str:
    """Return the caption of the course's first example, which says what "against" means."""
    return f"{example(place, move)} After “against” comes the card that the dealer shows."


def too_late(place: Place, barred: Move, move: Move) -> str:
    """Return the caption of an example with three cards, which rule out the move `barred`."""
    return (
        f"You have {place_words(place)}, but with three cards you may not {barred}. {move.title()}."
    )


def dealer_busts(rules: Rules) -> Label:
    """Return the label of the dealer's chance of busting with each up card."""
    checked = " With a 10 or an ace, the dealer has already peeked, and has no blackjack."
    return Label(
        "How often the dealer busts",
        f"The dealer’s card is under each bar.{checked * rules.hole_card}",
    )


def results(place: Place, *, all_lose: bool) -> Label:
    """Return the label of what each move wins or loses in a cell."""
    hand, bet = place_words(place), dollars(EXAMPLE_BET)
    if all_lose:
        caption = f"Every move loses with {hand}. This is how much, on average, if you bet {bet}."
        return Label("What each move loses", caption)
    return Label(
        "What each move wins", f"This is the average win or loss with {hand}, if you bet {bet}."
    )


def chart_key(moves: Collection[Move]) -> str:
    """Return what the letters of a chart with these moves stand for."""
    return listed([f"{LETTERS[move]} is {move}" for move in LETTERS if move in moves], "and") + "."


def chart_piece(moves: Collection[Move], *, has_dim_cells: bool) -> Label:
    """Return the label of the rows of the chart that hold a page's rule."""
    how = "The dim rows are hands that you have met already." if has_dim_cells else HOW_TO_READ
    return Label("The rule as a chart", f"{chart_key(moves)} {how}")


def three_cards(moves: Collection[Move], barred: Move) -> Label:
    """Return the label of the chart for hands that may no longer make the move `barred`."""
    return Label(
        "With three cards",
        f"{chart_key(moves)} The bright squares are where you would {barred} with two cards.",
    )


def order_of_moves(moves: Collection[Move]) -> Listing:
    """Return the order in which to think of `moves`."""
    asked = [
        (f"{move.title()}?", "a pair only" if move is Move.SPLIT else "two cards only")
        for move in PRECEDENCE
        if move in moves
    ]
    lines = enumerate([*asked, ("Hit or stand", "any hand")], start=1)
    return Listing(
        "Ask in this order",
        "Start at the top. If your rules say no, go down a line.",
        [(f"{number}. {move}", hands) for number, (move, hands) in lines],
    )


def insurance(rules: Rules) -> list[Listing]:
    """Return what one insurance bet costs and pays, and what a hundred of them come to."""
    bet, chance = 20 * DOLLAR, dealer_has_blackjack(rules)
    stake, wins = INSURANCE_COSTS.of(bet), round(100 * chance)
    prize = INSURANCE_PAYS.of(stake)
    won, lost = wins * prize, (100 - wins) * stake
    once = [
        ("Insurance costs", dollars(stake)),
        ("Dealer has a blackjack: it wins", signed(prize)),
        ("Dealer has none: it loses", signed(-stake)),
    ]
    often = [
        (f"It wins {dollars(prize)}, {wins} times", signed(won)),
        (f"It loses {dollars(stake)}, {100 - wins} times", signed(-lost)),
        ("In all", signed(won - lost)),
    ]
    return [
        Listing(
            f"If your bet is {dollars(bet)}",
            "Your own bet is won or lost as usual, whatever the insurance does.",
            once,
        ),
        Listing(
            "Insuring 100 times",
            f"A dealer who shows an ace has a blackjack only about {times(chance)}.",
            often,
        ),
    ]


def even_money(rules: Rules) -> Listing:
    """Return what a blackjack against an ace wins, with even money and without."""
    ties = round(100 * dealer_has_blackjack(rules, has_blackjack=True))
    prize = rules.blackjack_pays.of(EXAMPLE_BET)
    lines = [
        ("Take even money, and you always win", dollars(EXAMPLE_BET)),
        (f"Say no, and {100 - ties} times in 100 you win", dollars(prize)),
        (f"The other {ties} times you tie, and win", dollars(0)),
        ("Your average win if you say no", roughly(prize * (100 - ties) / 100)),
    ]
    return Listing(
        f"Your blackjack on a {dollars(EXAMPLE_BET)} bet",
        "Saying no sometimes wins nothing, but it wins more in the long run.",
        lines,
    )
