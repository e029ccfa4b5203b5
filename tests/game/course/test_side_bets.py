import json
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

from game.cards import DECK, RANKS, Card
from game.course.casino.side_bets import SIDE_BETS
from game.hand import Hand

ROOT = Path(__file__).parents[3]
REFERENCE = json.loads((ROOT / "tests/data/side-bets-reference.json").read_text())["bets"]
RUNS = [set((*RANKS, "A")[start : start + 3]) for start in range(12)]


def first_true(*kinds):
    return next((place for place, holds in enumerate(kinds) if holds), None)


def pair_kind(a, b):
    same_colour = (a.suit in "HD") == (b.suit in "HD")
    return first_true(a == b, same_colour, True) if a.rank == b.rank else None


def poker_kind(*cards):
    ranks = {card.rank for card in cards}
    trips, straight, flush = len(ranks) == 1, ranks in RUNS, len({c.suit for c in cards}) == 1
    return first_true(trips and flush, straight and flush, trips, straight, flush)


def twenty_kind(a, b):
    if Hand.of([a, b]).total != 20:
        return None
    return first_true(False, a == b == Card("Q", "H"), a == b, a.suit == b.suit, True)


def shares(kind_of, cards, size):
    kinds = Counter(kind_of(*hand) for hand in combinations(cards, size))
    return [Fraction(kinds[kind], kinds.total()) for kind in range(5)]


@pytest.mark.parametrize(("bet", "known"), list(zip(SIDE_BETS, REFERENCE, strict=True)))
def test_each_pay_table_has_the_published_edge(bet, known):
    assert (bet.name, list(bet.pays)) == (known["name"], known["pays"])
    for decks, value in known["player_ev_by_decks"].items():
        assert bet.player_ev(int(decks)) == pytest.approx(value, abs=1e-10)


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_perfect_pairs_agrees_with_dealing_every_hand(decks):
    assert SIDE_BETS[0].chances(decks) == shares(pair_kind, DECK * decks, 2)[:3]


@pytest.mark.parametrize("decks", [1, 2, pytest.param(3, marks=pytest.mark.slow)])
def test_21_plus_3_agrees_with_dealing_every_hand(decks):
    assert SIDE_BETS[2].chances(decks) == shares(poker_kind, DECK * decks, 3)


@pytest.mark.parametrize("decks", [1, 2, 3])
def test_lucky_ladies_agrees_with_dealing_every_hand(decks):
    _, queens, *rest = shares(twenty_kind, DECK * decks, 2)
    left = (Counter(DECK * decks) - Counter([Card("Q", "H")] * 2)).elements()
    blackjack = shares(lambda *cards: first_true(Hand.of(cards).total == 21), left, 2)[0]
    assert SIDE_BETS[4].chances(decks) == [queens * blackjack, queens * (1 - blackjack), *rest]


def test_every_side_bet_loses_with_any_number_of_decks():
    assert all(-1 < bet.player_ev(decks) < -0.02 for bet in SIDE_BETS for decks in range(1, 9))


def test_the_command_gives_json_for_the_tables_decks(cli):
    status, out, _ = cli("side-bets", "--table", "atlantic-city", "--json")
    expected = [
        {
            "name": bet["name"],
            "pays": bet["pays"],
            "player_ev": pytest.approx(bet["player_ev_by_decks"]["8"]),
        }
        for bet in REFERENCE
    ]
    assert (status, json.loads(out)) == (0, {"bets": expected})


def test_the_command_prints_a_table(cli):
    title, _, first, *others = cli("side-bets", "--table", "6D H17")[1].splitlines()
    assert "6 decks" in title
    assert (first.split(), len(others)) == (["Perfect", "Pairs", "25,", "12,", "6", "6.11%"], 5)


def test_the_command_refuses_an_unknown_table_in_one_line(cli):
    status, out, error = cli("side-bets", "--table", "nowhere")
    assert (status, out, error.count("\n")) == (2, "", 1)


def test_the_command_loads_no_pygame():
    code = "import main, sys; main.main(['side-bets']); print('pygame' in sys.modules)"
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    assert ran.stdout.split()[-1] == b"False"
