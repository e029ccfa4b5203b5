"""A table's rules in words, made from its fields."""

from game.money import DOLLAR, EVEN, Ratio, dollars
from game.payout import BOTH_21_PAYS, INSURANCE_PAYS
from game.rules import Double, Rules, SplitAces, Ties
from game.text import counted, listed

_SURRENDER = "As your first move, give up and get half your bet back."
_INSURANCE = f"Against an ace, stake half your bet. It pays {INSURANCE_PAYS} if the dealer has 21."


def felt_lettering(rules: Rules) -> str:
    phrases = [
        f"Blackjack pays {rules.blackjack_pays}" if rules.blackjack_pays != EVEN else "",
        "Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on 17",
        "Dealer wins ties" if rules.ties is Ties.DEALER else "Ties push",
        f"21 against 21 pays {BOTH_21_PAYS}" if rules.together else "",
        f"Insurance pays {INSURANCE_PAYS}" if rules.insurance else "",
    ]
    return "  ·  ".join(filter(None, phrases))


def tagline(rules: Rules) -> str:
    """What most sets the table apart."""
    if rules.together:
        return "See your cards, then bet"
    if rules.ties is Ties.DEALER:
        return "Dealer wins ties"
    if rules.dealer_hits_soft_17:
        return "Dealer hits soft 17"
    if rules.blackjack_pays == Ratio(3, 2) and rules.double is Double.ANY and rules.insurance:
        return "Standard casino rules"
    return f"Blackjack pays {rules.blackjack_pays}"


def stakes(rules: Rules) -> str:
    cash, least = dollars(rules.starting_cash * DOLLAR), dollars(rules.min_bet * DOLLAR)
    return f"Starting cash {cash}  ·  Minimum bet {least}"


def edge_words(rules: Rules, player_ev: float) -> str:
    """A table's edge, worded for whoever has it."""
    about = "≈ " if rules.together else ""  # there the search is cut short
    return f"{'Your' if player_ev > 0 else 'House'} edge {about}{abs(player_ev):.2%}"


def how_to_play(rules: Rules) -> list[tuple[str, str]]:
    """A heading and a short paragraph for each rule that the table has."""
    topics = {
        "The aim": "Get nearer to 21 than the dealer without going over. Pictures count 10, "
        "and an ace counts 11 or 1.",
        **(_together(rules) if rules.together else _in_turn(rules)),
        "Split": _split(rules),
        "Double": _double(rules),
        "Surrender": _SURRENDER if rules.surrender else "",
        "Insurance": _INSURANCE if rules.insurance else "",
        "The dealer": _dealer(rules),
        "The cards": _shoe(rules),
    }
    return [(topic, text) for topic, text in topics.items() if text]


def _bet(rules: Rules) -> str:
    return f"from {dollars(rules.min_bet * DOLLAR)} to all your cash"


def _in_turn(rules: Rules) -> dict[str, str]:
    both = "even against yours" if rules.ties is Ties.DEALER else "unless you have one too"
    return {
        "The deal": f"Bet {_bet(rules)}. An opening 21 wins at once and pays "
        f"{rules.blackjack_pays}. The dealer’s opening 21 wins, {both}.",
        "Your turn": "Hit to take a card, or stand. Over 21 is a bust and loses.",
    }


def _together(rules: Rules) -> dict[str, str]:
    return {
        "The deal": f"See your cards, then bet {_bet(rules)}. The dealer’s opening 21 wins "
        "unless you have one too. Yours stands, and the dealer plays.",
        "Your turn": "Hit deals a card to you and one to the dealer. Over 21 loses, exactly 21 "
        "wins, and otherwise you win if the dealer busts. Stand lets the dealer play.",
        "21 against 21": f"Your 21 against the dealer’s 21 wins, and pays {BOTH_21_PAYS}.",
    }


def _split(rules: Rules) -> str:
    if rules.max_hands == 1:
        return ""
    limit = "once" if rules.max_hands == 2 else f"up to {rules.max_hands} hands"
    text = f"Two cards of the same {rules.split_by} can be split for another bet, {limit}."
    if rules.together:
        return f"{text} Hit and Stand then act on both hands."
    if rules.split_aces is SplitAces.PLAY:
        return text
    again = ", but another ace can be split again" if _resplits_aces(rules) else ""
    return f"{text} Split aces get one card each{again}."


def _resplits_aces(rules: Rules) -> bool:
    """Whether the field makes a difference."""
    return rules.resplit_aces and rules.split_aces is SplitAces.ONE_CARD and rules.max_hands > 2


def _double(rules: Rules) -> str:
    if rules.double is Double.NONE:
        return ""
    totals = [str(total) for total in range(4, 21) if rules.doubles_on(total, soft=False)]
    on = "any first two cards" if rules.double is Double.ANY else f"a hard {listed(totals)}"
    after = ", also after a split" if rules.double_after_split else ", but not after a split"
    return f"On {on}, double your bet and take just one card{after if rules.max_hands > 1 else ''}."


def _dealer(rules: Rules) -> str:
    soft = "hits a soft 17" if rules.dealer_hits_soft_17 else "stands on a soft 17"
    ties = "The dealer wins ties." if rules.ties is Ties.DEALER else "A tie is a push."
    return f"Draws to 17 or more, and {soft}. The higher total wins 1:1. {ties}"


def _shoe(rules: Rules) -> str:
    if rules.penetration == 0:
        shuffle = "shuffled before every round"
    elif rules.penetration == 1:
        shuffle = "dealt to the last card before the discards are shuffled"
    else:
        shuffle = f"shuffled between rounds once {rules.penetration:.0%} is dealt"
    return f"{counted(rules.decks, 'deck')}, {shuffle}."
