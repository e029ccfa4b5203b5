"""The line about the last bet, which must be true."""

import re
from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.legality import is_bet, least_bet, most_bet, nearest_bet
from game.money import parse_money
from game.tournament.last_bet import last_bet_advice
from game.view import SeatView
from tests.support.tournaments import at_the_last_hand, deal, new_tournament

NAMES = ["Fox", "Tortoise", "Magpie", "Ada"]
#: For each condition, what the person gains in bets, and what each of the others may.
CONDITIONS = {
    "even if only you lose": (-1, (0, 1)),
    "if you both win": (1, (1,)),
    "if you all win": (1, (1,)),
    "if you both lose": (-1, (-1,)),
    "if you all lose": (-1, (-1,)),
    "if only you win": (1, (0, -1)),
    "if you win and they lose": (1, (-1,)),
    "if you win a double and they lose": (2, (-1,)),
    "with a blackjack if they lose": (1.5, (-1,)),
}
LINE = (
    r"(\w+) (?:has bet (\S+)|is yet to bet)\. Bet (.+) to (stay ahead|pass|lead|be top two) (.+)\."
)


@pytest.mark.parametrize(
    ("nets", "moves", "line"),
    [
        ((140, 0), "bet 200", "Fox has bet $200. Bet over $340 to pass if you both win."),
        ((0, 100), "bet 200", "Fox has bet $200. Bet over $100 to stay ahead if you both win."),
        (
            (0, 300),
            "bet 50",
            "Fox has bet $50. Bet under $250 to stay ahead even if only you lose.",
        ),
        ((100, 0), "bet 500", "Fox has bet $500. Bet under $400 to pass if you both lose."),
        ((0, 100), "", "Tortoise is yet to bet. Bet over $100 to pass if only you win."),
        ((500, -500), "bet 20", "Fox is $1,000 ahead: too far to pass with an ordinary win."),
    ],
)
def test_worked_lines(nets, moves, line):
    tournament = at_the_last_hand(nets)
    assert last_bet_advice(deal(tournament, "", moves), tournament, NAMES) == line


def random_last_bet(rng, tournament, hand):
    """Return a view that asks for a bet, and every seat's chips and bet, which is 0 if to come."""
    view, count = tournament.table.view, len(tournament.contenders)
    own, step, top = rng.randrange(count), rng.choice([25, 1000, 10_000]), rng.choice([3, 15, 25])
    chips = [rng.randrange(step, top * 10_000, step) for _ in range(count)]
    bets = [nearest_bet(view.rules, each, rng.randrange(0, 60_000, step)) for each in chips[:own]]
    bets += [0] * (count - own)
    seats = [
        SeatView(each - bet, (replace(hand, bet=bet),) if bet else (), (), 0, 0, view.statistics)
        for each, bet in zip(chips, bets, strict=True)
    ]
    others = (*seats[:own], *seats[own + 1 :])
    return replace(view, cash=chips[own], seat=own, other_seats=others), chips, bets


def bets_meant(words, rules, cash):
    """Return the smallest and the largest legal bet that fit these words."""
    least, most = least_bet(rules, cash), most_bet(rules, cash)
    if words in ("anything", "the minimum"):
        return least, most if words == "anything" else least
    amount = parse_money(words.split()[-1])
    if words.startswith("over"):
        assert most > amount
        return nearest_bet(rules, cash, amount + 100), most
    if words.startswith("under"):
        assert least < amount
        return least, nearest_bet(rules, cash, amount - 1)
    return amount, amount


def test_following_the_line_does_what_it_says():
    rng, met = Random(1), Counter()
    tournaments = [new_tournament(count) for count in (2, 3, 4)]
    (hand,) = deal(new_tournament(2), "", "bet 20").seats[0].hands
    for _ in range(2500):
        tournament = rng.choice(tournaments)
        view, chips, bets = random_last_bet(rng, tournament, hand)
        line, rules, cash = last_bet_advice(view, tournament, NAMES), view.rules, view.cash
        assert len(line) <= 85
        if hopeless := re.fullmatch(r"(\w+) is (\S+) ahead: too far .*", line):
            seat = NAMES.index(hopeless[1])
            assert chips[seat] - cash == parse_money(hopeless[2])
            assert cash + most_bet(rules, cash) <= chips[seat] - bets[seat]
            met["hopeless"] += 1
            continue
        name, their_bet, words, aim, condition = re.fullmatch(LINE, line).groups()
        met.update([aim, condition])
        assert bets[NAMES.index(name)] == parse_money(their_bet or "0")
        mine, theirs = CONDITIONS[condition]
        others = [(chips[seat], bets[seat]) for seat in range(len(chips)) if seat != view.seat]
        assert (aim == "stay ahead") == all(cash > each for each, _ in others)
        ends = [
            {
                each + gain * (bet or limit(rules, each))
                for gain in theirs
                for limit in (least_bet, most_bet)
            }
            for each, bet in others
        ]
        for bet, rivals in product(bets_meant(words, rules, cash), product(*ends)):
            assert is_bet(rules, cash, bet)
            assert mine != 2 or 2 * bet <= cash
            not_passed = sum(each >= cash + int(mine * bet) for each in rivals)
            assert not_passed <= (aim == "be top two"), line
    assert met.keys() == {*CONDITIONS, "hopeless", "stay ahead", "pass", "lead", "be top two"}
