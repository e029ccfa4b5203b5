"""What a move reports, step by step. The screen is drawn from nothing else."""

import pytest

from game import Happened
from game.moves import parse_moves
from tests.support.playing import play


def told(event):
    """A new phase by its name. Anything else by what happened, and to which hand."""
    if event.what is Happened.PHASE:
        return event.view.phase
    return event.what.name.lower() + ("" if event.hand is None else f":{event.hand}")


DEAL = "dealt:0 dealt dealt:0 dealt"
END = "dealer_turn hole_turned paid result"


@pytest.mark.parametrize(
    ("table", "cards", "moves", "story"),
    [
        ("classic", "5 10 6 7", "bet 20", f"dealing staked {DEAL} player_turn"),
        ("classic", "A 9 K 7", "bet 20", f"dealing staked {DEAL} {END}"),
        ("classic", "5 10 6 7 2", "bet 20, hit", "dealt:0 decided"),
        ("classic", "8 10 8 7 3", "bet 20, split", "split:0 dealt:0 decided"),
        ("classic", "8 10 8 7 3 2", "bet 20, split, stand", "decided dealt:1 decided"),
        (
            "classic",
            "A 9 K 7 5 5 6 6",
            "bet 20, bet 20",
            f"dealing swept staked {DEAL} player_turn",
        ),
        ("no-dice", "5 10 6 7", "bet 20", "dealing staked player_turn"),
        ("no-dice", "5 A 6 K", "bet 20", "dealing staked dealer_turn paid result"),
        ("no-dice", "8 10 8 7 3 2", "bet 20, split", "split:0 dealt:0 dealt:1 decided"),
        ("no-dice", "8 5 8 4 3 2 2 3 2", "bet 20, split, hit", "dealt:0 dealt:1 dealt decided"),
        ("vegas-strip", "10 A 9 7", "bet 20", f"dealing staked {DEAL} player_turn"),
        ("vegas-strip", "10 A 9 7", "bet 20, insure", "staked insurance_lost decided"),
        ("vegas-strip", "10 A 9 7", "bet 20, decline", "decided"),
        ("vegas-strip", "10 A 9 K", "bet 20, insure", f"staked {END}"),
        ("vegas-strip", "5 10 6 7 9", "bet 20, double", f"staked dealt:0 {END}"),
        ("vegas-strip", "8 6 8 7 3 8 2", "bet 20, split, stand, split", "split:1 dealt:1 decided"),
    ],
)
def test_what_the_last_move_reports(table, cards, moves, story):
    game = play(table, cards)
    *_, events = (game.apply(move) for move in parse_moves(moves))
    assert " ".join(map(told, events)) == story
    assert {event.view.legal_moves for event in events[:-1]} <= {()}, "cards are on their way"
    assert events[-1].view == game.view


def test_no_dice_clears_the_table_and_deals_before_it_asks_for_a_bet():
    events = play("no-dice", "5 A 6 K 5 A 6 K", "bet 20").start_round()
    assert " ".join(map(told, events)) == f"dealing swept {DEAL} hole_turned betting"
    assert {event.view.legal_moves for event in events[:-1]} == {()}
    assert (events[1].view.hands, events[1].view.dealer.cards) == ((), ())
