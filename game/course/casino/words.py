"""This module has the text of the lesson on the casino.

A page's text is its rule and its reason. A picture's is its heading and its caption.
"""

from game.course.casino import costs
from game.course.casino.side_bets import SIDE_BETS
from game.course.steps import PASS_MARKS, Step
from game.money import DOLLAR, Ratio, dollars, signed
from game.moves import Move
from game.planner.terms import PACE
from game.rules import Rules
from game.text import counted

BUYING_IN = (
    "Lay your cash on the table, between rounds.",
    "The dealer may not take it straight from you, because the cameras must see every note.",
)
BUYING_IN_STEPS = "Buying in", "To buy in is to change your cash into chips."
BUYING_IN_LINES = (
    "1.  Read the table’s sign, and take a free seat.",
    "2.  Wait until the round is over.",
    "3.  Lay your cash down, outside the circle for your bet.",
    "4.  Take the chips that the dealer slides to you.",
    "5.  When you leave, take your chips to the cashier.",
)
CHIP_COLOURS = "The usual colours", "Bet in one stack, with the highest values at the bottom."
#: The colour of each chip, by its value in dollars.
CHIP_NAMES = {1: "White", 5: "Red", 25: "Green", 100: "Black", 500: "Purple"}
BUYING_IN_NOTE = "Once the first card is dealt, do not touch your bet until the round is over."

#: How each move is signalled when the cards are dealt face up.
SIGNALS = {
    Move.HIT: "Tap the table, on your side of the cards.",
    Move.STAND: "Wave, palm down, over your cards.",
    Move.DOUBLE: "Put an equal bet next to the first, and show one finger.",
    Move.SPLIT: "Put an equal bet next to the first, and show two fingers.",
    Move.SURRENDER: "Trace a line behind your bet, and say “Surrender”.",
}
#: Games with no more decks than this are often dealt from the hand, face down.
_MOST_HAND_HELD_DECKS = 2


def is_hand_held(rules: Rules) -> bool:
    """Return whether a table has so few decks that a casino may deal it from the hand."""
    return rules.decks <= _MOST_HAND_HELD_DECKS


def signals(rules: Rules) -> tuple[str, str]:
    """Return the text of the page on hand signals."""
    reason = "The cameras cannot hear you, so the dealer waits for a signal."
    if is_hand_held(rules):
        reason += (
            f" These are for face-up cards, but {counted(rules.decks, 'deck')} may be dealt face "
            "down. Then pick yours up: scrape them on the table to hit, and tuck them "
            "under your bet to stand."
        )
    return "Make a gesture for every move.", reason


def signals_note(rules: Rules) -> str:
    """Return the line on touching the cards."""
    if is_hand_held(rules):
        return "Holding the cards? Lay them face up for any other move, a blackjack or a bust."
    return "Never touch the cards, and never put new chips on top of your bet."


def about(cents: float) -> int:
    """Return an estimate in cents as it is worth saying: to two figures, or under $10 to one."""
    return round(float(f"{cents:.{2 if abs(cents) >= 10 * DOLLAR else 1}g}"))


def at_the_minimum(rules: Rules) -> str:
    """Return the bet and the pace that the lesson's figures are for."""
    return f"{dollars(rules.min_bet * DOLLAR)} a round and {PACE} rounds an hour"


def the_felt(rules: Rules) -> tuple[str, str]:
    """Return the text of the page on reading the felt."""
    bet = rules.min_bet * DOLLAR
    return (
        "Play only where a blackjack pays 3:2.",
        "3:2 means that you win $3 for each $2 that you bet, and 6:5 means $6 for each $5. So a "
        f"blackjack on {dollars(bet)} wins {dollars(costs.FULL_PAY.of(bet))} at 3:2, but only "
        f"{dollars(costs.SHORT_PAY.of(bet))} at 6:5. That costs you about "
        f"{dollars(about(costs.hourly_cost_of_short_pay(rules)))} more an hour.",
    )


THIS_TABLE = (
    "What this table says",
    "Read the cloth and the sign. A dealer who “hits soft 17” takes another card on a hand such as "
    "an ace and a 6, and so beats you a little more often.",
)


def sign_lines(rules: Rules) -> list[tuple[str, str]]:
    """Return what a table's felt and sign would say, each with what it means to the player."""
    is_good = costs.pays_in_full(rules.blackjack_pays)
    least, most = dollars(rules.min_bet * DOLLAR), dollars(rules.max_bet * DOLLAR)
    lines = [
        (f"Blackjack pays {rules.blackjack_pays}", "Good" if is_good else "Bad: walk away"),
        ("Dealer hits soft 17", "Worse than “stands on 17”")
        if rules.dealer_hits_soft_17
        else ("Dealer stands on 17", "Better than “hits soft 17”"),
        (f"Bets {least} to {most}", "The least and the most")
        if rules.max_bet
        else (f"Minimum {least}", "The least that you may bet"),
    ]
    return lines + [("Insurance pays 2:1", "A poor bet: say no")] * rules.insurance


def an_hour(rules: Rules) -> tuple[str, str]:
    """Return the text of the picture that compares what a blackjack pays."""
    return "An average hour", f"With basic strategy, at {at_the_minimum(rules)}."


def pay_label(pays: Ratio) -> str:
    """Return the label of the bar for a table that `pays` so much for a blackjack."""
    return f"Pays {pays}"


def felt_note(rules: Rules) -> str:
    """Return the line that says why the pay for a blackjack matters."""
    one_in = round(1 / costs.chance_of_paid_blackjack(rules.decks))
    return f"You are paid for a blackjack about once in {one_in} rounds, so the difference adds up."


SIDE_BETS_PAGE = (
    "Say no to side bets.",
    "They are extra bets on your first cards. The prizes are large, but too rare to pay for "
    "the losses.",
)
WINNING_HANDS = "Three that you will meet", "No move of yours can change how they end."
#: Each side bet's name, what wins it, and cards that do.
SIDE_BET_EXAMPLES = (
    ("Perfect Pairs", "Your two cards are a pair.", "8H 8D"),
    ("21+3", "Your two cards and the dealer’s card form a pattern, here 5-6-7.", "5C 6H 7S"),
    ("Lucky Ladies", "Your two cards make 20.", "QH KH"),
)
MAIN_GAME = "Blackjack itself, with basic strategy"
SIDE_BETS_NOTE = "The house edge is the share of each bet that the casino keeps, in the long run."


def edges(rules: Rules) -> tuple[str, str]:
    """Return the text of the picture that lists the side bets' edges."""
    heading = f"House edge with {counted(rules.decks, 'deck')}"
    return heading, "Casinos offer different prizes, so each bet has two figures."


def side_bet_lines(rules: Rules) -> list[tuple[str, str]]:
    """Return each side bet's name, with the house edge of each of its pay tables, least first."""
    figures: dict[str, list[str]] = {bet.name: [] for bet in SIDE_BETS}
    for bet in sorted(SIDE_BETS, key=lambda bet: -bet.player_ev(rules.decks)):
        figures[bet.name].append(edge_figure(bet.player_ev(rules.decks)))
    return [(name, " or ".join(each)) for name, each in figures.items()]


def edge_figure(player_ev: float) -> str:
    """Return a house edge as a percentage. It is negative if the player has the edge."""
    return f"{-player_ev:.2%}".replace("-", "−")


def loss_limit(edge: float) -> tuple[str, str]:
    """Return the text of the page on a loss limit, at a table with this edge for the player."""
    truth = (
        "Even perfect basic strategy loses slowly"
        if edge < 0
        else "These rules favour you, as hardly any casino’s do"
    )
    return (
        "Decide what you can lose before you go.",
        f"{truth}, and luck swings far more than that in one visit.",
    )


def a_visit(rules: Rules) -> tuple[str, str]:
    """Return the text of the picture that shows how far luck swings."""
    return f"After {costs.VISIT_HOURS} hours, roughly", f"At {at_the_minimum(rules)}."


VISIT_LABELS = "Bad luck", "Average", "Good luck"
KEEPING_A_LIMIT = (
    "Keeping to a limit",
    "Nothing is ever due: past losses do not make a win likelier.",
)
LIMIT_LINES = (
    "1.  Choose a sum that you could lose without harm.",
    "2.  Bring it in cash, and leave your bank cards behind.",
    "3.  Never raise your bet to win back a loss.",
    "4.  When the money is gone, stop.",
    "5.  If stopping is hard, ring a gambling helpline.",
)


def limit_note(bad_visit: float) -> str:
    """Return the line that says how often a visit ends with the cents `bad_visit`, or fewer."""
    return (
        f"About 1 visit in {costs.BAD_VISIT_ODDS} ends at {signed(about(bad_visit))} or worse. "
        "If that would hurt, play for less, or not at all."
    )


TASK = (
    f"The test has {PASS_MARKS[Step.CASINO].out_of} questions on these pages, each with four "
    f"answers to choose from. Get {PASS_MARKS[Step.CASINO].right} right to pass. There is no clock."
)


def worth(rules: Rules) -> str:
    """Return what it saves to know this lesson."""
    saved = dollars(about(costs.hourly_cost_of_short_pay(rules)))
    return f"Choosing 3:2 over 6:5 saves about {saved} an hour, at {at_the_minimum(rules)}."
