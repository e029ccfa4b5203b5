import json
import re
from collections import Counter
from random import Random

import pytest

from game import Bet, Move, Table, built_in
from game.cards import DECK, parse_cards, spell
from game.cli.odds import described
from game.coach.advice import advise
from game.coach.phrases import how_often, looks_more, roughly
from game.coach.reasons import reason
from game.coach.standard import Standard
from game.coach.words import LONGEST_REASON, explain, verdict_words
from game.odds.chart import ROWS
from game.odds.decision import evaluate
from game.review.ledger import value_round
from game.store.rows import JournalEntry
from tests.support.journals import one_round
from tests.support.playing import play, rules

UP_CARDS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "A")
NAMES = {
    Move.HIT: "hit",
    Move.STAND: "stand",
    Move.DOUBLE: "doubl",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrender",
    Move.INSURE: "insur|even money",
    Move.DECLINE: "insur|declin|waiting",
}
#: Where a figure is quoted, and the fact that it must be.
FIGURES = {
    r"(?:Standing|Your (?:soft )?\d+) wins (?:only )?#": lambda c: c.stand_wins,
    r"wins or ties #": lambda c: 1 - c.stand_loses,
    r"dealer busts,? #": lambda c: c.dealer_busts,
    r"(?:busts you|goes bust) #": lambda c: c.card_busts,
    r"you win (?:only )?#": lambda c: c.card_wins,
    r"on the spot #": lambda c: c.card_wins_at_once,
}


def advice_for(table, hand, dealer, seen=""):
    return advise(described(built_in(table), hand, dealer, seen), Standard(exact=bool(seen)))


def why(advice):
    return explain(advice).reason


def all_but(cards):
    kept = parse_cards(cards, 1)
    return spell(card for card in DECK if card not in kept)


@pytest.mark.parametrize(
    ("table", "hand", "dealer", "said"),
    [
        ("vegas-strip", "A 7", "9", "only 35 times in 100. Your ace can count as 1, so no card"),
        ("vegas-strip", "A 7", "7", "Your soft 18 wins 63 times in 100. Doubling risks twice"),
        ("vegas-strip", "10 5", "10", "It is close. If you hit, you win only 22 times in 100."),
        ("vegas-strip", "6 4", "10", "Doubling gets you only one card, and with just one"),
        ("vegas-strip", "6 5", "6", "With just one card you win 64 times in 100 and lose 30"),
        ("vegas-strip", "10 6", "6", "Starting from 6, the dealer busts 42 times in 100. A hit"),
        ("vegas-strip", "10 3", "10", "Hitting wins often enough to cost less."),
        ("vegas-strip", "8 8", "10", "two hands that start from 8 lose less than surrendering."),
        ("vegas-strip", "10 10", "6", "Your 20 wins 80 times in 100. Splitting gives that up"),
        ("classic", "10 3", "A", "busts, 16 times in 100. If you hit, you win 25 times in 100."),
        ("no-dice", "A 9", "10", "A hit wins on the spot 71 times in 100, by making 21"),
    ],
)
def test_a_reason_argues_for_the_best_move_against_its_nearest_rival(table, hand, dealer, said):
    assert said in why(advice_for(table, hand, dealer))


@pytest.mark.parametrize(
    ("cards", "discards", "said"),
    [
        ("10 A 6 7", "", "over 33 times in 100. Here the dealer has it 31 times in 100"),
        ("9 A 6 7", "2", "Declining and insuring come out the same"),
        ("9 A 6 7", "", "Here it is just short of that"),
        ("9 A 6 7", "2 2 2 2 3 3 3 3 4", "the cards that are left favour insuring"),
        ("A A K 7", "", "31 times in 100, so waiting to be paid 3:2 beats even money"),
        ("A A K 7", "2 2 2 2 3 3 3 3 4", "the cards that are left favour insuring"),
    ],
)
def test_insurance_and_even_money(cards, discards, said):
    assert said in why(
        advise(play("single-deck", cards, "bet 20", discards=discards).view, Standard(exact=True))
    )


def test_two_hands_that_move_together():
    view = play("no-dice", "9 6 9 7 10 3", "bet 20, split").view
    assert why(advise(view)).startswith("A hit goes to both hands, and your 19 then goes bust 8")


def test_the_last_cards_make_things_certain():
    advice = advice_for("classic", "10S 2S", "6S", all_but("10S 2S 6S KS KH"))
    assert why(advice) == "Starting from 6, the dealer always busts. Any hit would bust you."


def test_only_what_is_certain_is_called_so():
    said = [how_often("wins", chance, only=True) for chance in (0, 0.004, 0.996, 1)]
    assert said[::3] == ["never wins", "always wins"]
    assert said[1:3] == ["wins less than once in 100", "wins more than 99 times in 100"]
    assert looks_more(0.236, 0.234) and not looks_more(0.234, 0.231)


def test_a_round_from_an_earlier_release_keeps_its_verdict():
    played = one_round(rules(), "10 6 8 7 K", "bet 20, hit")
    stored = json.dumps([{"ev": {"hit": 0.1, "stand": -0.2}, "estimated": [], "chart": "stand"}])
    ((advice, move),) = JournalEntry(1, 0, played, 0, stored).valuation(None).moves
    assert verdict_words(advice, move) == "Hitting was right"
    assert not value_round(played).verdicts[0].is_right


def test_a_blackjacks_insurance_is_called_even_money():
    blackjack = advise(play("vegas-strip", "A A K 7", "bet 100").view)
    assert "taking even money costs about $4" in str(explain(blackjack, Move.INSURE).price)


def test_a_cost_has_no_false_precision():
    said = [roughly(cents) for cents in (0.4, 4.4, 44, 96, 155, 601, 15551)]
    assert said == ["under 1¢", *(f"about {x}" for x in ("4¢", "40¢", "$1", "$1.60", "$6", "$156"))]


@pytest.mark.parametrize(
    ("table", "cards", "moves"),
    [
        ("vegas-strip", "10 9 7 5", "bet 20"),
        ("no-dice", "10 8 3 5", "bet 20"),
        ("no-dice", "8 7 8 5 2 6", "bet 20, split"),
    ],
)
@pytest.mark.slow
def test_the_chances_are_those_of_real_play(table, cards, moves):
    view = play(table, cards, moves).view
    chances, rng, rounds = evaluate(view).chances, Random(1), 3000
    dealt = cards.split()
    hole_cards = list((Counter(DECK * view.rules.decks) - Counter(view.face_up)).elements())
    nets = {Move.STAND: [], Move.HIT: []}
    for seed in range(rounds):
        dealt[3] = rng.choice(hole_cards).rank
        for move, found in nets.items():
            game = play(table, " ".join(dealt), f"{moves}, {move}", seed=seed)
            if Move.STAND in game.legal_moves:
                game.apply(Move.STAND)
            found += [hand.net for hand in game.view.hands]
    shares = [
        sum(net * sign > 0 for net in found) / len(found)
        for found in nets.values()
        for sign in (1, -1)
    ]
    expected = chances.stand_wins, chances.stand_loses, chances.card_wins, chances.card_loses
    assert shares == pytest.approx(expected, abs=0.03)


def hand_for(row):
    if row.kind == "pairs":
        return f"{row.label} {row.label}"
    if row.kind == "soft":
        return f"A {row.number - 11}" if row.number > 12 else "A A"
    return f"2 {row.number - 2}" if row.number < 12 else f"K {row.number - 10}"


def chart_cells(table):
    return [advice_for(table, hand_for(row), dealer) for row in ROWS for dealer in UP_CARDS]


def decisions_to_the_last_card(table):
    game = Table(rules(table, decks=1, penetration=1.0), rng=Random(2), cash=10**8)
    for _ in range(500):
        if Move.BET in game.legal_moves:
            game.apply(Bet(2000))
        else:
            yield (advice := advise(game.view, Standard(exact=True)))
            game.apply(Move.SPLIT if Move.SPLIT in game.legal_moves else advice.advised)


def check_figures(advice, said):
    figure = r"(?:more than )?(\d+) times in 100"
    checked = []
    for pattern, fact in FIGURES.items():
        for quoted in re.findall(pattern.replace("#", figure), said):
            assert int(quoted) == pytest.approx(100 * fact(advice.odds.chances), abs=1), said
            checked.append(quoted)
    assert sorted(checked) == sorted(re.findall(figure, said)), said


@pytest.mark.slow
@pytest.mark.parametrize("table", ["classic", "no-dice", "vegas-strip", "european"])
@pytest.mark.parametrize("decisions", [chart_cells, decisions_to_the_last_card])
def test_every_reason_answers_the_move_that_was_made(table, decisions):
    for advice in decisions(table):
        for rival in set(advice.view.legal_moves) - {advice.advised}:
            said = reason(advice, rival)
            assert len(said) <= LONGEST_REASON and not re.search("[%¢]|per \\$", said), said
            assert len(advice.view.live_hands) > 1 or re.search(NAMES[rival], said.lower()), said
            if rival not in (Move.INSURE, Move.DECLINE):
                check_figures(advice, said)


def test_with_no_hole_card_the_dealers_blackjack_is_the_reason_not_to_double():
    assert "has not checked for blackjack" in why(advise(play("european", "6 10 5", "bet 20").view))
