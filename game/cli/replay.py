"""This module is the `replay` command, which plays given cards and moves and tells the result."""

from argparse import Namespace
from random import Random
from typing import Any

from game import result_words
from game.cards import parse_cards, spell
from game.cli.common import chosen_table, report
from game.errors import IllegalMove
from game.hand import Total
from game.money import dollars, parse_money
from game.moves import Bet, Move, parse_moves, spell_moves
from game.table import Table
from game.text import listed
from game.view import HandView, Phase, View

#: The phases in which a round has been paid.
_PAID = (Phase.RESULT, Phase.GAME_OVER)


def run(options: Namespace) -> list[str]:
    """Play the moves, and return the output: the story of each round, or the final state."""
    rules = chosen_table(options)
    table = Table(
        rules,
        rng=Random(options.seed),
        cash=None if options.cash is None else parse_money(options.cash),
        cards=parse_cards(options.cards, rules.decks),
        seats=options.seats,
    )
    table.start_round()
    stories: list[str] = []
    made: list[Move | Bet] = []
    for number, move in enumerate(parse_moves(options.moves, options.seats), start=1):
        try:
            table.apply(move)
        except IllegalMove as error:
            whose = "" if options.seats == 1 or table.turn is None else f", seat {table.turn + 1}"
            raise IllegalMove(f"Move {number} ({move}{whose}): {error}") from None
        made.append(move)
        if table.view.phase in _PAID:
            stories.append(_round_story(len(stories) + 1, made, table.view))
            made = []
    if made or not stories:
        stories.append(_round_story(len(stories) + 1, made, table.view))
    return report(options, _state_json(table.view), "\n\n".join(stories))


def _round_story(number: int, moves: list[Move | Bet], view: View) -> str:
    """Return the paragraph that tells one round, as far as `moves` have taken it."""
    heading = f"Round {number} at {view.rules.name}: {spell_moves(moves) or 'no bet yet'}"
    lines = _several_seat_lines(view) if view.other_seats else _one_seat_lines(view)
    return "\n  ".join([heading, *lines])


def _one_seat_lines(view: View) -> list[str]:
    lines = []
    for number, hand in enumerate(view.hands, start=1):
        lines.append(_hand_line(f"Hand {number}" if len(view.hands) > 1 else "Player", hand))
    lines += _dealer_lines(view)
    lines.append(_result(view) if view.phase in _PAID else f"Next: {_legal_moves(view)}.")
    lines.append(f"Cash {dollars(view.cash)}.{'' if view.legal_moves else ' Game over.'}")
    return lines


def _several_seat_lines(view: View) -> list[str]:
    seats = {f"Seat {index + 1}": view.for_seat(index) for index in range(len(view.seats))}
    lines = []
    for name, seat in seats.items():
        for number, hand in enumerate(seat.hands, start=1):
            lines.append(_hand_line(f"{name}, hand {number}" if seat.hands[1:] else name, hand))
    lines += _dealer_lines(view)
    for name, seat in seats.items():
        result = ""
        if view.phase in _PAID:
            result = f"{_result(seat)} " if seat.hands else "Sat out. "
        lines.append(f"{name}: {result}Cash {dollars(seat.cash)}.")
    if view.phase is Phase.GAME_OVER:
        lines.append("Game over.")
    elif view.phase not in _PAID:
        lines.append(f"Next, seat {view.seat + 1}: {_legal_moves(view)}.")
    return lines


def _hand_line(label: str, hand: HandView) -> str:
    cards = f"{spell(hand.cards)}  ({Total(hand.total, hand.soft)}), " if hand.cards else ""
    return f"{label}  {cards}bet {dollars(hand.bet)}"


def _dealer_lines(view: View) -> list[str]:
    """Return the line that shows the dealer's cards, or no line before the deal."""
    dealer = view.dealer
    return [f"Dealer  {spell(dealer.cards)}  ({dealer.total})"] if dealer.cards else []


def _result(view: View) -> str:
    """Return the sentences that say who won the view's seat's round, and why."""
    headline = result_words.headline(view)
    return f"{headline}{'' if headline.endswith('!') else '.'} {result_words.reason(view)}"


def _legal_moves(view: View) -> str:
    return listed([move.value for move in view.legal_moves])


def _state_json(view: View) -> dict[str, Any]:
    """Return the command's JSON object. Its top-level cash, hands and tally are seat 1's."""
    first = view.seats[0]
    tally = first.statistics
    return {
        "phase": view.phase.value,
        "cash_cents": first.cash,
        "legal": [move.value for move in view.legal_moves],
        "hands": _hands_json(first.hands),
        "dealer": {"cards": spell(view.dealer.cards).split(), "total": view.dealer.total},
        "statistics": {
            "won": tally.won,
            "lost": tally.lost,
            "pushed": tally.pushed,
            "played": tally.played,
            "largest_payoff_cents": tally.largest_payoff,
            "largest_loss_cents": tally.largest_loss,
        },
        "seats": [
            {"cash_cents": seat.cash, "hands": _hands_json(seat.hands)} for seat in view.seats
        ],
        "turn": None if view.turn is None else view.turn + 1,
    }


def _hands_json(hands: tuple[HandView, ...]) -> list[dict[str, Any]]:
    return [
        {
            "cards": spell(hand.cards).split(),
            "total": hand.total,
            "bet_cents": hand.bet,
            "net_cents": hand.net,
        }
        for hand in hands
    ]
