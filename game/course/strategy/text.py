"""This module has the English of the strategy lessons, apart from the rules themselves."""

from collections.abc import Collection

from game.coach.phrases import DOING, roughly, times
from game.course.steps import PASS_MARKS, Step
from game.course.strategy.rulebook import Rulebook
from game.course.strategy.topics import PageTopic
from game.course.strategy.wording import order_of_moves
from game.course.strategy.worth import cost_of_insuring, savings
from game.money import DOLLAR, dollars
from game.moves import Move
from game.odds.chart import LETTERS
from game.planner.plan import Plan
from game.rules import Rules, SplitAces, SplitBy
from game.text import listed

#: The seconds that each hand of the last test allows.
SECONDS_A_HAND = 6
#: Gains and losses are given for a bet of this many cents.
EXAMPLE_BET = 100 * DOLLAR

REASONS = {
    PageTopic.LOW_TOTALS: "To hit is to take another card. No card can take you over 21 from "
    "here, so it can only help.",
    PageTopic.HIGH_TOTALS: "To stand is to take no more cards. Most cards would now take you "
    "over 21, and you would lose at once.",
    PageTopic.WEAK_DEALER: "One more card could bust you, so let the dealer take that risk. The "
    "dealer must draw to 17, and busts most from a low card.",
    PageTopic.STRONG_DEALER: "From a high card the dealer usually reaches 17 or more, which beats "
    "you. Hitting is risky, but standing loses more.",
    PageTopic.TWELVE: "Only a card that counts 10 can bust a 12, so you stand only against the "
    "dealer’s very worst cards.",
    PageTopic.DOUBLE_ELEVEN: "To double is to bet as much again and take exactly one more card. "
    "Four cards in 13 count 10, and each of them turns 11 into 21.",
    PageTopic.DOUBLE_TEN: "One card often makes 20 or 21. Double while your start is better than "
    "the dealer’s, and otherwise just hit.",
    PageTopic.DOUBLE_NINE: "One card makes a good hand less often from here, so the second bet "
    "pays only when the dealer is likely to bust.",
    PageTopic.TOO_LATE_TO_DOUBLE: "You may double only your first two cards, so think of doubling "
    "first. Once you have hit, the rules for hitting and standing decide.",
    PageTopic.ACES_AND_EIGHTS: "To split a pair is to bet as much again and play each card as a "
    "new hand. An ace is the best start there is, and two eights make 16, the worst total.",
    PageTopic.FIVES_AND_TENS: "Two tens make 20, which usually wins, and two fives make 10, a fine "
    "start. When you keep a pair together, go by its total.",
    PageTopic.SMALL_PAIRS: "These pairs make poor totals. Two fresh starts are worth a second bet "
    "unless the dealer’s card is strong.",
    PageTopic.FOURS_AND_SIXES: "A 4 or a 6 is a poor card to start from, so a split can pay only "
    "when the dealer is in trouble too.",
    PageTopic.NINES: "18 is only a fair hand, and two nines often do better apart. Keep it against "
    "a 7, as the dealer then often ends on 17. When you do not split, stand.",
    PageTopic.LOW_SOFT: "A hand is soft while an ace in it counts 11. One card cannot bust it, "
    "because the ace drops to 1 when it must.",
    PageTopic.HIGH_SOFT: "These totals are already strong. A card could not bust you, "
    "but it would usually leave you worse off.",
    PageTopic.SOFT_EIGHTEEN: "18 feels safe, but the dealer’s best cards usually match or beat it. "
    "Against those, try for better: one card cannot bust you.",
    PageTopic.DOUBLE_LOW_SOFT: "You want a card anyway, and it cannot bust you. So raise your bet "
    "when the dealer is likeliest to bust.",
    PageTopic.DOUBLE_HIGH_SOFT: "One card often leaves these hands at 17 to 21, so they too can be "
    "worth a second bet against a weak card.",
    PageTopic.SURRENDER_WORST: "To surrender is to give up your first two cards and get half of "
    "your bet back. Only the worst hard hands lose more.",
    PageTopic.SURRENDER_OTHERS: "At this table, playing on loses more than half of your bet here "
    "too, on average.",
    PageTopic.ORDER: "You may surrender only as your first move. After a hit or a split it is too "
    "late, so go on down the list.",
    PageTopic.INSURANCE: "When the dealer shows an ace, you are offered a side bet that the dealer "
    "has blackjack. It pays 2:1, but wins less than one time in three.",
    PageTopic.EVEN_MONEY: "With a blackjack against an ace, you may be offered a sure win equal "
    "to your bet. That is insurance by another name.",
}

_FOOTNOTES = {
    PageTopic.LOW_TOTALS: "This lesson is on hard hands, which have no ace that counts as 11.",
    PageTopic.HIGH_TOTALS: "That leaves 12 to 16, where the dealer’s face-up card decides.",
    PageTopic.WEAK_DEALER: "Against a higher card you hit, as the next page explains.",
    PageTopic.STRONG_DEALER: "After each card, look at your new total and use the rules again.",
    PageTopic.TWELVE: "Hands that count an ace as 11, and any other moves, come in later lessons.",
    PageTopic.DOUBLE_ELEVEN: "Where no rule says to double, hit or stand as you have learned.",
    PageTopic.DOUBLE_NINE: "Double no other hard total. Soft hands have their own lesson.",
    PageTopic.LOW_SOFT: "Once the ace has to count 1, the hand is hard, and the hard rules apply.",
    PageTopic.DOUBLE_HIGH_SOFT: "If you may not double, as with three cards, hit or stand by the "
    "first three pages.",
    PageTopic.ORDER: "Played perfectly, basic strategy makes you lose slowly. It does not make you "
    "a winner.",
    PageTopic.INSURANCE: "A good hand is no reason to insure. Say no, and play the hand as usual.",
    PageTopic.EVEN_MONEY: "Say no, and you will sometimes win nothing, but more in the long run.",
}

_BASELINES = {
    Step.HIT_STAND: "copying the dealer, who hits until 17",
    Step.DOUBLE: "never doubling",
    Step.SPLIT: "never splitting",
    Step.SOFT: "just hitting every soft hand until 17",
}
_TASKS = {
    Step.HIT_STAND: "Choose whether to hit or stand with {} hands.",
    Step.DOUBLE: "Play {} hands. Some are to be doubled, and some are not.",
    Step.SPLIT: "Play {} pairs. Some are to be split, and some are not.",
    Step.SOFT: "Play {} soft hands.",
    Step.SURRENDER: "Make {} decisions, mixed with hands from the earlier lessons.",
    Step.TEST: "Play {} hands from the whole chart, with no totals or hints.",
}


def footnote(topic: PageTopic, book: Rulebook) -> str:
    """Return the line under a page's pictures, or "" if it has none at this table."""
    rules = book.rules
    before_surrender = [move for move in book.moves if move is not Move.SURRENDER]
    tens = "K-10 is a pair here" if rules.split_by is SplitBy.VALUE else "K-10 is no pair here"
    late_blackjack = "Here the dealer’s blackjack comes after you play, and takes both bets."
    after_split = "may" if rules.double_after_split else "may not"
    return {
        PageTopic.DOUBLE_TEN: "" if rules.hole_card else late_blackjack,
        PageTopic.TOO_LATE_TO_DOUBLE: f"At this table you {after_split} double after a split."
        * (Move.SPLIT in book.moves),
        PageTopic.ACES_AND_EIGHTS: "At this table, split aces get only one card each."
        * (rules.split_aces is SplitAces.ONE_CARD),
        PageTopic.FIVES_AND_TENS: f"Think in this order: {order_of_moves(before_surrender)}. "
        f"{tens}.",
        PageTopic.SMALL_PAIRS: "Against any other card, play the pair by its total.",
    }.get(topic, _FOOTNOTES.get(topic, ""))


def task(step: Step, book: Rulebook) -> str:
    """Return the sentences that say what a step's test asks, and what passes it."""
    right, out_of = PASS_MARKS[step]
    asks = f"{_TASKS[step].format(out_of)} Get {right} right to pass."
    if step is not Step.TEST:
        return asks
    clock = (
        f"With the clock on, you have {SECONDS_A_HAND} seconds a hand, and running out is a miss."
    )
    order = f"Think in this order: {order_of_moves(book.moves)}."
    return f"{asks} {clock} {order} Even perfect basic strategy loses slowly."


def worth(step: Step, book: Rulebook, plan: Plan) -> str:
    """Return a sentence on what a lesson saves in an hour, at the plan's flat bet and pace."""
    saved, baseline = savings(book)[step], _BASELINES.get(step) or _surrender_baseline(book.rules)
    if step is Step.SURRENDER and book.rules.insurance:
        saved += cost_of_insuring(book.rules)
    return (
        f"At {dollars(plan.flat_bet)} a hand and {plan.pace} hands an hour, this lesson saves "
        f"{roughly(saved * plan.flat_bet * plan.pace)} an hour, compared with {baseline}."
    )


def _surrender_baseline(rules: Rules) -> str:
    habits = ["never surrendering"] * rules.surrender + ["always insuring"] * rules.insurance
    return listed(habits, "and")


def example_caption(move: Move, lead: float, rival: Move) -> str:
    """Return the words under an example in which `move` gains `lead` per unit bet over `rival`."""
    gain, bet = roughly(lead * EXAMPLE_BET), dollars(EXAMPLE_BET)
    return f"{move.title()}. On a {bet} bet, that beats {DOING[rival]} by {gain}, on average."


def bust_caption(move: Move, chance: float) -> str:
    """Return the words under an example in which the dealer busts with this chance."""
    return f"{move.title()}. The dealer busts {'only ' * (move is Move.HIT)}{times(chance)}."


def letters_caption(moves: Collection[Move]) -> str:
    """Return the key to a piece of the chart that has these moves."""
    return listed([f"{LETTERS[move]} is {move}" for move in LETTERS if move in moves], "and") + "."
