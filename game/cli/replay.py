"""`replay`: play given cards and moves."""

from argparse import Namespace
from random import Random
from typing import Any

from game import result_words as results
from game.cards import parse_cards, spell
from game.cli.report import chosen_table, report
from game.errors import IllegalMove
from game.hand import Total
from game.money import dollars, parse_money
from game.moves import Bet, Move, parse_moves, spell_moves
from game.table import Table
from game.text import listed
from game.view import Phase, View


def run(options: Namespace) -> list[str]:
    rules = chosen_table(options)
    table = Table(
        rules,
        rng=Random(options.seed),
        cash=None if options.cash is None else parse_money(options.cash),
        cards=parse_cards(options.cards, rules.decks),
    )
    table.start_round()
    rounds: list[str] = []
    made: list[Move | Bet] = []
    for number, move in enumerate(parse_moves(options.moves), start=1):
        try:
            table.apply(move)
        except IllegalMove as error:
            raise IllegalMove(f"Move {number} ({move}): {error}") from None
        made.append(move)
        if table.view.phase in (Phase.RESULT, Phase.GAME_OVER):
            rounds.append(_tell(len(rounds) + 1, made, table.view))
            made = []
    if made or not rounds:
        rounds.append(_tell(len(rounds) + 1, made, table.view))
    return report(options, _state(table.view), "\n\n".join(rounds))


def _tell(number: int, moves: list[Move | Bet], view: View) -> str:
    lines = [f"Round {number} at {view.rules.name}: {spell_moves(moves) or 'no bet yet'}"]
    for place, hand in enumerate(view.hands, start=1):
        who = f"Hand {place}" if len(view.hands) > 1 else "Player"
        total = Total(hand.total, hand.soft)
        lines.append(f"{who}  {spell(hand.cards)}  ({total}), bet {dollars(hand.bet)}")
    if view.dealer.cards:
        lines.append(f"Dealer  {spell(view.dealer.cards)}  ({view.dealer.total})")
    if view.phase in (Phase.RESULT, Phase.GAME_OVER):
        headline = results.headline(view)
        lines.append(f"{headline}{'' if headline.endswith('!') else '.'} {results.reason(view)}")
    else:
        lines.append(f"Next: {listed([move.value for move in view.legal_moves])}.")
    lines.append(f"Cash {dollars(view.cash)}.{'' if view.legal_moves else ' Game over.'}")
    return "\n  ".join(lines)


def _state(view: View) -> dict[str, Any]:
    tally = view.statistics
    return {
        "phase": view.phase.value,
        "cash_cents": view.cash,
        "legal": [move.value for move in view.legal_moves],
        "hands": [
            {
                "cards": spell(hand.cards).split(),
                "total": hand.total,
                "bet_cents": hand.bet,
                "net_cents": hand.net,
            }
            for hand in view.hands
        ],
        "dealer": {"cards": spell(view.dealer.cards).split(), "total": view.dealer.total},
        "statistics": {
            "won": tally.won,
            "lost": tally.lost,
            "pushed": tally.pushed,
            "played": tally.played,
            "largest_payoff_cents": tally.largest_payoff,
            "largest_loss_cents": tally.largest_loss,
        },
    }
