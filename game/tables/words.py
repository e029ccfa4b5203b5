"""This module puts a table's rules into words, for the felt, the chart and How to play."""

from game.money import DOLLAR, EVEN, Ratio, dollars
from game.payout import BOTH_21_PAYS, INSURANCE_PAYS
from game.rules import Double, Rules, SplitAces, Ties
from game.tables.built_ins import built_in_key, is_house_game
from game.text import counted, listed

_INSURANCE = (
    "If the dealer shows an ace, you may make a second bet, half your first, that the dealer has "
    f"blackjack. It pays {INSURANCE_PAYS}."
)
#: About as many characters as fit along the table's rail.
_FELT_ROOM = 96
#: The two lines on each built-in table's tile.
_BUILT_IN_LINES = {
    "classic": ("Dealer wins ties.", "You cannot raise a bet."),
    "no-dice": ("See your cards, then bet.", "The dealer draws as you do."),
    "vegas-strip": ("These are the usual rules.", "Practise here for a trip."),
    "single-deck": ("The dealer uses one deck", "and shuffles it often."),
    "european": ("The dealer’s second card", "comes after your turn."),
    "atlantic-city": ("These are the usual rules,", "but with eight decks."),
    "double-deck": ("The dealer uses two decks.", "You cannot give up a hand."),
    "vegas-shoe": ("With an ace and a 6, the", "dealer takes another card."),
}


def felt_lettering(rules: Rules) -> str:
    """Return the line of rules that is printed on the felt.

    If it is too long, the rules that most tables have are dropped first, and then the last ones.
    """
    ties_push, insurance = "Ties push", f"Insurance pays {INSURANCE_PAYS}"
    phrases = [
        f"Blackjack pays {rules.blackjack_pays}" if rules.blackjack_pays != EVEN else "",
        "A hit deals to you and the dealer" if rules.together else "",
        "Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on 17",
        "" if rules.hole_card else "No hole card",
        "Dealer wins ties" if rules.ties is Ties.DEALER else ties_push,
        f"21 against 21 pays {BOTH_21_PAYS}" if rules.together else "",
        f"Max bet {dollars(rules.max_bet * DOLLAR)}" if rules.max_bet else "",
        "Resplit aces" if _resplits_aces(rules) else "",
        "No surrender to an ace" if rules.surrender and not rules.surrender_against_ace else "",
        insurance if rules.insurance else "",
    ]
    kept = list(filter(None, phrases))
    while len(text := "  ·  ".join(kept)) > _FELT_ROOM:
        usual = [phrase for phrase in (ties_push, insurance) if phrase in kept]
        kept.remove(usual[0] if usual else kept[-1])
    return text


def tile_lines(rules: Rules) -> tuple[str, str]:
    """Return two short lines that tell a beginner what sets a table apart."""
    if key := built_in_key(rules):
        return _BUILT_IN_LINES[key]
    decks = f"The dealer uses {counted(rules.decks, 'deck')}."
    marks = {
        "The dealer draws as you do.": rules.together,
        "Dealer wins ties.": rules.ties is Ties.DEALER,
        f"Blackjack pays {rules.blackjack_pays}.": rules.blackjack_pays != Ratio(3, 2),
        "You cannot raise a bet.": rules.double is Double.NONE,
        "Dealer starts with one card.": not rules.hole_card,
        "Dealer draws to ace and 6.": rules.dealer_hits_soft_17,
        "You may give up a hand.": rules.surrender,
    }
    mark = next((mark for mark, has in marks.items() if has), "A tie returns your bet.")
    return mark, "No casino has these rules." if is_house_game(rules) else decks


def summary(rules: Rules) -> str:
    """Return one sentence that lists every rule that bears on the strategy chart."""
    double = {Double.NONE: "no double", Double.ANY: "double on any two cards"}
    split = f"split by {rules.split_by} to {rules.max_hands} hands"
    one_card = rules.max_hands > 1 and rules.split_aces is SplitAces.ONE_CARD
    surrender = "late surrender" if rules.hole_card else "early surrender"
    surrender += "" if rules.surrender_against_ace else " except against an ace"
    after = "double after split" if rules.double_after_split else "no double after split"
    phrases = [
        counted(rules.decks, "deck"),
        "every hit deals the dealer a card too" if rules.together else "",
        f"dealer {'hits' if rules.dealer_hits_soft_17 else 'stands on'} soft 17",
        "" if rules.hole_card else "no hole card",
        "dealer wins ties" if rules.ties is Ties.DEALER else "ties push",
        f"21 against 21 pays {BOTH_21_PAYS}"
        if rules.together
        else f"blackjack pays {rules.blackjack_pays}",
        double.get(rules.double, f"double on hard {rules.double}"),
        after if rules.double is not Double.NONE and rules.max_hands > 1 else "",
        split if rules.max_hands > 1 else "no split",
        "one card to split aces" if one_card else "",
        "resplit aces" if _resplits_aces(rules) else "",
        surrender if rules.surrender else "no surrender",
    ]
    return f"{', '.join(filter(None, phrases))}."


def starting_cash(rules: Rules) -> str:
    """Return a sentence such as "You start with $500."."""
    return f"You start with {dollars(rules.starting_cash * DOLLAR)}."


def bet_limits(rules: Rules) -> str:
    """Return a sentence that gives the smallest bet, and the largest if there is a limit."""
    least, most = dollars(rules.min_bet * DOLLAR), dollars(rules.max_bet * DOLLAR)
    return f"Bets are {least} to {most}." if rules.max_bet else f"Bets begin at {least}."


def plain_edge(rules: Rules, player_ev: float) -> str:
    """Return the edge in a beginner's words, from the player's mean gain per unit bet."""
    size = abs(player_ev)
    if size < 0.0005:
        return "Good play about breaks even"
    # At a table that deals to both the search is cut short, so a decimal would claim too much.
    share = f"{size:.0%}" if size >= (0.01 if rules.together else 0.0995) else f"{size:.1%}"
    if player_ev > 0:
        return f"Good play earns {share} on your bets"
    return f"The house keeps {share} of your bets"


def edge_words(rules: Rules, player_ev: float) -> str:
    """Return "House edge 0.34%" or "Your edge 0.10%", from the player's mean gain per unit bet."""
    about = "≈ " if rules.together else ""  # at such a table the search is cut short
    return f"{'Your' if player_ev > 0 else 'House'} edge {about}{abs(player_ev):.2%}"


def how_to_play(rules: Rules) -> list[tuple[str, str]]:
    """Return a heading and a short paragraph for each rule that the table has."""
    topics = {
        "The aim": "Get nearer to 21 than the dealer without going over. A jack, queen or king "
        "counts 10. An ace counts 11 (a soft hand), or 1 if 11 would go over.",
        **(_together_topics(rules) if rules.together else _in_turn_topics(rules)),
        "Split": _split_text(rules),
        "Double": _double_text(rules),
        "Surrender": _surrender_text(rules) if rules.surrender else "",
        "Insurance": _INSURANCE if rules.insurance else "",
        "The dealer": _dealer_text(rules),
        "The cards": _shoe_text(rules),
    }
    return [(topic, text) for topic, text in topics.items() if text]


def _bet_range(rules: Rules) -> str:
    """Return the betting limits, as words that follow "Bet"."""
    most = dollars(rules.max_bet * DOLLAR) if rules.max_bet else "all your cash"
    return f"from {dollars(rules.min_bet * DOLLAR)} to {most}"


def _surrender_text(rules: Rules) -> str:
    but = "" if rules.surrender_against_ace else ", but not against an ace"
    return f"As your first move, give up and get half your bet back{but}."


def _in_turn_topics(rules: Rules) -> dict[str, str]:
    """Return the paragraphs, by heading, on a round in which the player moves before the dealer."""
    both = "the dealer wins" if rules.ties is Ties.DEALER else "it is a tie"
    no_hole_card = (
        "The dealer’s second card comes after your turn. A blackjack then takes doubles and "
        "splits too, and beats your 21 of three cards."
    )
    return {
        "The deal": f"Bet {_bet_range(rules)}. 21 in two cards is a blackjack, which beats any "
        f"other hand and pays {rules.blackjack_pays}. If you both have one, {both}.",
        "No hole card": "" if rules.hole_card else no_hole_card,
        "Your turn": "Hit takes another card. Stand takes no more. Over 21 is a bust, and loses.",
    }


def _together_topics(rules: Rules) -> dict[str, str]:
    """Return the paragraphs, by heading, on a round in which each hit deals the dealer a card."""
    return {
        "The deal": f"See your cards, then bet {_bet_range(rules)}. The dealer’s opening 21 wins "
        "unless you have one too. Yours stands, and the dealer plays.",
        "Your turn": "Hit deals a card to you and one to the dealer. Over 21 loses, exactly 21 "
        "wins, and otherwise you win if the dealer busts. Stand lets the dealer play.",
        "21 against 21": f"Your 21 against the dealer’s 21 wins, and pays {BOTH_21_PAYS}.",
    }


def _split_text(rules: Rules) -> str:
    """Return the paragraph on splitting, or "" if the table does not allow it."""
    if rules.max_hands == 1:
        return ""
    text = f"For another bet, play two cards of the same {rules.split_by} as two hands."
    if rules.max_hands > 2:
        text += f" You may split again, up to {rules.max_hands} hands."
    if rules.together:
        return f"{text} Hit and Stand then act on both hands."
    if rules.split_aces is SplitAces.PLAY:
        return text
    again = ", but another ace can be split again" if _resplits_aces(rules) else ""
    return f"{text} Split aces get one card each{again}."


def _resplits_aces(rules: Rules) -> bool:
    """Return whether `resplit_aces` is on and the table's other rules let it make a difference."""
    return rules.resplit_aces and rules.split_aces is SplitAces.ONE_CARD and rules.max_hands > 2


def _double_text(rules: Rules) -> str:
    """Return the paragraph on doubling, or "" if the table does not allow it."""
    if rules.double is Double.NONE:
        return ""
    totals = [str(total) for total in range(4, 21) if rules.doubles_on(total, soft=False)]
    on = "any first two cards" if rules.double is Double.ANY else f"a hard {listed(totals)}"
    after = ", also after a split" if rules.double_after_split else ", but not after a split"
    return f"On {on}, double your bet and take just one card{after if rules.max_hands > 1 else ''}."


def _dealer_text(rules: Rules) -> str:
    soft = "hits a soft 17" if rules.dealer_hits_soft_17 else "stands on a soft 17"
    ties = (
        "The dealer wins ties."
        if rules.ties is Ties.DEALER
        else "A tie is a push: you keep your bet."
    )
    return f"Hits below 17, and {soft}. Beat the dealer to win as much as you bet. {ties}"


def _shoe_text(rules: Rules) -> str:
    if rules.penetration == 0:
        shuffle = "shuffled before every round"
    elif rules.penetration == 1:
        shuffle = "dealt to the last card before the discards are shuffled"
    else:
        shuffle = f"shuffled between rounds once {rules.penetration:.0%} is dealt"
    return f"{counted(rules.decks, 'deck')}, {shuffle}."
