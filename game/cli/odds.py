"""The `odds` command gives the value of each move for one hand."""

from argparse import Namespace

from game.cards import parse_cards, split_cards, split_hand
from game.cli.common import chosen_table, report
from game.errors import BadInput
from game.odds.decision import evaluate
from game.position import position
from game.rules import Rules
from game.text import counted
from game.view import View


def run(options: Namespace) -> list[str]:
    """Return each legal move with its value per unit bet, best first, as text or JSON."""
    view = described(chosen_table(options), options.hand, options.dealer, options.seen)
    odds = evaluate(view)
    ranked = sorted(odds.values, key=lambda move: (move is not odds.best, -odds.values[move]))
    hand, dealer = view.hands[0], view.dealer
    seen = " ".join(card.rank for card in view.discards)
    lines = [
        f"{view.rules.name}: {' '.join(card.rank for card in hand.cards)} "
        f"({view.glance.live_hands[0]}) against {' '.join(c.rank for c in dealer.face_up)}",
        *([f"Seen: {seen} ({counted(len(view.discards), 'card')})"] if seen else []),
        *(
            f"  {move:<10}{odds.values[move]:+.10f}"
            + (" (estimated)" if move in odds.estimated else "")
            for move in ranked
        ),
        f"Best: {odds.best}. Values are per unit of the first bet.",
    ]
    data = {
        "best": odds.best.value,
        "ev": {move.value: odds.values[move] for move in ranked},
        "estimated": [move.value for move in ranked if move in odds.estimated],
    }
    return report(options, data, "\n".join(lines))


def described(rules: Rules, hand: str, dealer: str, seen: str = "") -> View:
    """Return the view of a decision from cards as they are typed, such as "10 6" and "A".

    `dealer` has the dealer's face-up cards, and `seen` the discards. Cards that leave no move to
    make raise BadInput.
    """
    # Each is read alone, or a count at the end of one would multiply a card in the next.
    groups = split_hand(hand), split_cards(dealer), split_cards(seen)
    held, shown, _ = map(len, groups)
    if held < 2:
        raise BadInput('--hand needs at least two cards, such as "10 6".')
    if shown == 0 or (shown > 1 and not rules.together):
        raise BadInput("--dealer needs the dealer's up card: one card, unless hits deal more.")
    written = " ".join(rank + suit for group in groups for rank, suit in group)
    cards = parse_cards(written, rules.decks, any_ten=True)
    view = position(rules, cards[:held], cards[held : held + shown], cards[held + shown :])
    if view.hands[0].total >= 21:
        raise BadInput(f"A hand of {view.hands[0].total} has no move to make: it must be under 21.")
    if sum(card.points for card in view.dealer.face_up) > 20:
        raise BadInput("With those cards and a hole card, the dealer would be bust.")
    return view
