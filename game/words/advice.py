"""The coach's words. Each is built from the numbers."""

from game.coach.advice import Advice
from game.money import dollars
from game.moves import Move
from game.payout import INSURANCE_COSTS, INSURANCE_PAYS
from game.text import signed_number
from game.view import View
from game.words.results import is_even_money

_DOING = {
    Move.HIT: "hitting",
    Move.STAND: "standing",
    Move.SPLIT: "splitting",
    Move.DOUBLE: "doubling",
    Move.SURRENDER: "surrendering",
    Move.INSURE: "insuring",
    Move.DECLINE: "declining",
}
_PLURALS = (
    *("aces", "twos", "threes", "fours", "fives"),
    *("sixes", "sevens", "eights", "nines", "tens"),
)
_FEW_CARDS = 12


def per_dollar(value: float, estimated: bool = False, places: int = 2) -> str:
    """An expected value, as "+0.21" or "≈ −0.45"."""
    return ("≈ " if estimated else "") + signed_number(value, places)


def _cents(value: float) -> str:
    cents = abs(value) * 100
    if cents >= 100:
        return dollars(round(cents))
    return f"{cents:.0f}¢" if cents >= 1.5 else f"{cents:.1f}¢" if cents >= 0.05 else "under 0.1¢"


def hands(view: View) -> str:
    return " and ".join(map(str, view.glance.live_hands))


def situation(view: View) -> str:
    """Such as "16 against 10" or "8-8 against an ace"."""
    against = str(view.glance.dealer).replace("A", "an ace")
    pair = Move.SPLIT in view.legal_moves
    mine = "-".join(card.rank for card in view.live_hands[0].cards) if pair else hands(view)
    return f"{mine} against {against}"


def command(view: View, move: Move) -> str:
    """A move as a coach would call it."""
    offer = "even money" if is_even_money(view) else "insurance"
    return {
        Move.HIT: f"Hit {hands(view)}",
        Move.STAND: f"Stand on {hands(view)}",
        Move.DOUBLE: f"Double on {hands(view)}",
        Move.SPLIT: f"Split the {_PLURALS[view.live_hands[0].cards[0].points - 1]}",
        Move.SURRENDER: "Surrender",
        Move.INSURE: f"Take {offer}",
        Move.DECLINE: f"Decline {offer}",
    }[move]


def why(advice: Advice) -> str:
    """One sentence for the best move, and one more if the chart has another."""
    reason = _reason(advice)
    if advice.best is advice.chart_move:
        return reason
    return (
        f"{reason} The chart says {advice.chart_move}, but {_cause(advice.view)}, "
        f"{_DOING[advice.best]} gains {_cents(advice.loss(advice.chart_move))} per $1."
    )


def _reason(advice: Advice) -> str:
    odds, best = advice.odds, advice.best
    if Move.INSURE in odds.values:
        tens = (odds.values[Move.INSURE] / float(INSURANCE_COSTS) + 1) / (float(INSURANCE_PAYS) + 1)
        return f"The hole card is a ten {tens:.1%} of the time; insurance needs over a third."
    dealer = f"the dealer busts {odds.dealer_bust:.0%}"
    if best in (Move.HIT, Move.STAND):
        live = advice.view.live_hands
        highest = max(hand.total for hand in live if not hand.soft) if odds.bust else 0
        you_bust = f"Your {highest} busts" if len(live) > 1 else "You bust"
        if odds.bust == 0:
            return f"One card cannot bust you; if you stand, {dealer} of the time."
        if best is Move.STAND:
            return f"{you_bust} {odds.bust:.0%} of the time if you hit; {dealer}."
        standing = odds.values[Move.STAND]
        verb = "wins only" if standing > 0 else "loses"
        but = f"but standing {verb} {_cents(standing)} per $1"
        return f"{you_bust} {odds.bust:.0%} of the time, {but}."
    rival = max((move for move in odds.values if move is not best), key=odds.values.__getitem__)
    if best is Move.SURRENDER:
        theirs, this = _cents(odds.values[rival]), _cents(odds.values[best])
        return f"Even {_DOING[rival]} loses {theirs} per $1; this loses {this}."
    what = "Doubling makes" if best is Move.DOUBLE else "Two hands make"
    return f"{what} {_cents(advice.loss(rival))} per $1 more than {_DOING[rival]}; {dealer}."


def _cause(view: View) -> str:
    """What sets this shoe apart from the one that the chart was made for."""
    seen = (*view.discards, *view.face_up)
    unseen = 52 * view.rules.decks - len(seen)
    if view.recycled:
        return "with the hole card known by elimination"
    if unseen <= _FEW_CARDS:
        return f"with only {unseen} unseen"
    if not view.discards:
        return "with these very cards gone"
    tens = 16 * view.rules.decks - sum(card.points == 10 for card in seen)
    if abs(tens / unseen - 4 / 13) < 0.02:
        return "with the cards that are left"
    return f"with tens at {tens / unseen:.0%} of the rest (usually 31%)"


def _cost(advice: Advice, move: Move) -> str:
    cents = round(advice.cost(move))
    about = "≈ " if advice.odds.estimated & {move, advice.best} else ""
    return f"{about}{dollars(cents)}" if cents else "under a cent"


def slip(advice: Advice, move: Move) -> str:
    """What a mistake cost."""
    cost = _cost(advice, move)
    return f"With {situation(advice.view)}, {_DOING[move]} cost you {cost} on average."


def verdict(advice: Advice, move: Move) -> str:
    """On a move that was made for real."""
    if advice.is_mistake(move):
        return f"{_DOING[move].title()} cost {_cost(advice, move)}"
    overruled = move is advice.chart_move is not advice.best
    return f"{_DOING[move].title()} {'followed the chart' if overruled else 'was right'}"


def mark(advice: Advice, move: Move) -> str:
    """On an answer in a drill."""
    if advice.is_mistake(move):
        return f"Not quite: {_DOING[move]} is {_cents(advice.loss(move))} worse per $1"
    return "Right" if move is advice.best else f"Right: the chart says {move}"
