"""This module has the English of the strategy lessons, apart from the rules and the pictures."""

from game.coach.phrases import roughly
from game.course.steps import PASS_MARKS, Step
from game.course.strategy.rulebook import Rulebook, RulePage
from game.course.strategy.topics import PageTopic
from game.course.strategy.worth import cost_of_insuring, savings
from game.money import DOLLAR, dollars
from game.odds.chart import Row
from game.planner.plan import Plan
from game.rules import Rules, SplitAces, SplitBy
from game.text import listed

#: The seconds that each hand of the last test allows.
SECONDS_A_HAND = 6
#: Gains and losses are given for a bet of this many cents.
EXAMPLE_BET = 100 * DOLLAR
_EIGHTS = Row("pairs", 8)

REASONS = {
    PageTopic.LOW_TOTALS: "No card can take you over 21 from here, so a hit can only help. This "
    "whole lesson is on hard hands, which have no ace that counts 11.",
    PageTopic.HIGH_TOTALS: "Most cards would now take you over 21, and you would lose at once. "
    "That leaves 12 to 16, where the dealer’s card decides.",
    PageTopic.MIDDLE_TOTALS: "The dealer must hit until 17, and often busts from a low card, 2 to "
    "6, so let the dealer take the risk. From a high card the dealer usually beats you, so you "
    "must try for a better total.",
    PageTopic.TWELVE: "A 12 seldom busts: only a card that counts 10 can do it. So you hit it more "
    "often than 13 to 16, and stand only against the cards from which the dealer busts most.",
    PageTopic.DOUBLE_ELEVEN: "To double, you add a second bet as large as your first, and get "
    "exactly one more card. You may do it only with your first two cards. With 11 that is ideal: "
    "any 10, jack, queen or king makes 21.",
    PageTopic.DOUBLE_TEN: "One card often makes 20 or 21. Double while your start is better than "
    "the dealer’s, and otherwise just hit.",
    PageTopic.DOUBLE_NINE: "One card makes a good hand less often from here, so the second bet "
    "pays only when the dealer is likely to bust.",
    PageTopic.TOO_LATE_TO_DOUBLE: "So think of doubling first. Once you have hit, it is too late, "
    "and the rules for hitting and standing decide.",
    PageTopic.ACES_AND_EIGHTS: "A pair is two first cards that match. To split it, you add a "
    "second bet as large as your first, and each card starts a hand of its own. An ace is the best "
    "start there is, and two 8s make 16, the worst total.",
    PageTopic.FIVES_AND_TENS: "Two 10s make 20, which usually wins, and two 5s make 10, a fine "
    "start. When you keep a pair together, add it up and play that total.",
    PageTopic.SMALL_PAIRS: "These pairs make poor totals. Two fresh starts are worth a second bet "
    "when the dealer’s start is poor too. Each pair has its own range, so go by the list.",
    PageTopic.NINES: "18 is only a fair hand, and two 9s often do better apart. Keep it against "
    "a 7, as the dealer then often ends on 17.",
    PageTopic.LOW_SOFT: "A hand is soft while an ace in it counts 11. One card cannot bust it, "
    "because the ace drops to 1 when it must. So soft hands have rules of their own, and once the "
    "ace drops you go back to the old ones.",
    PageTopic.HIGH_SOFT: "These totals are already strong. A card could not bust you, "
    "but it would usually leave you worse off.",
    PageTopic.SOFT_EIGHTEEN: "18 feels safe, but the dealer’s best cards usually match or beat it. "
    "Against those, try for better: one card cannot bust you.",
    PageTopic.DOUBLE_SOFT: "One card cannot bust you, so raise your bet when the dealer is "
    "likeliest to bust. This is an exception to the last three pages, which still decide when you "
    "have three or more cards.",
    PageTopic.SURRENDER: "To surrender is to quit a hand without playing it: you lose half of your "
    "bet, and keep the other half. It is an exception to the earlier rules, for the few hands that "
    "would lose more than half on average.",
    PageTopic.ORDER: "Once you have hit, it is too late. So with your first two cards, think of "
    "surrender before any other move.",
    PageTopic.INSURANCE: "When the dealer shows an ace, you are offered insurance: a separate bet "
    "that the dealer has a blackjack. It costs half as much as your own bet, and wins twice what "
    "it costs, which is written “pays 2:1”.",
    PageTopic.EVEN_MONEY: "If you have a blackjack and the dealer shows an ace, you are offered "
    "“even money”: a sure win as large as your bet. Say no, and you win more, unless the dealer "
    "has a blackjack too and you tie.",
}
_FOOTNOTES = {
    PageTopic.TWELVE: "After each hit, look at your new total and use the rules again.",
    PageTopic.DOUBLE_ELEVEN: "This is an exception to hitting 11 or less. When you do not double, "
    "you still hit.",
    PageTopic.DOUBLE_TEN: "This too is an exception to hitting 11 or less.",
    PageTopic.DOUBLE_NINE: "This is an exception too. Double no other hard total.",
    PageTopic.SMALL_PAIRS: "Where the list has no line for your hand, add up the pair and play "
    "that total.",
    PageTopic.NINES: "This is an exception to standing on 17 or more. When you do not split, you "
    "still stand.",
    PageTopic.INSURANCE: "A good hand is no reason to insure. Say no, and play the hand as usual.",
    PageTopic.EVEN_MONEY: "Even money is just insurance on a blackjack, so a table may offer it "
    "by that name.",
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


def footnote(page: RulePage, book: Rulebook) -> str:
    """Return the line under a page's pictures, or "" if it has none at this table."""
    own = _about_the_table(page, book) or _FOOTNOTES.get(page.topic, "")
    if own or not (later := book.later_exceptions(page)):
        return own
    if not book.moves_met(page).issuperset(later):
        return "Later lessons teach new moves, which are better with a few of these hands."
    moves = listed([str(move) for move in later])
    return f"You will meet exceptions later: with a few of these hands, you {moves} instead."


def _about_the_table(page: RulePage, book: Rulebook) -> str:
    """Return what this table's own rules add to a page, or ""."""
    rules = book.rules
    match page.topic:
        case PageTopic.DOUBLE_TEN if not rules.hole_card:
            return "Here the dealer may make a blackjack after you double, and take both bets."
        case PageTopic.ACES_AND_EIGHTS:
            aces = " At this table, each split ace is dealt one card and then has to stand."
            first = "This is an exception to the rules for totals."
            return first + aces * (rules.split_aces is SplitAces.ONE_CARD)
        case PageTopic.FIVES_AND_TENS if rules.split_by is SplitBy.VALUE:
            return "Any two cards that count 10, such as a king and a 10, are a pair of 10s here."
        case PageTopic.FIVES_AND_TENS:
            return "Two jacks, two queens or two kings are a pair of 10s too."
        case PageTopic.SURRENDER if _EIGHTS in page.rows:
            return "Two 8s also make 16, but splitting them usually loses less than surrender."
    return ""


def task(step: Step, book: Rulebook) -> str:
    """Return the sentences that say what a step's test asks, and what passes it."""
    right, out_of = PASS_MARKS[step]
    asks = f"{_TASKS[step].format(out_of)} Get {right} right to pass."
    if step is not Step.TEST:
        return asks
    clock = (
        f"With the clock on, you have {SECONDS_A_HAND} seconds a hand, and running out is a miss."
    )
    return f"{asks} {clock}"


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
