import json
import re
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from game import Bet, Move, Table, built_in
from game.cards import DECK, parse_cards, spell
from game.cli.odds import described
from game.coach.advice import advise
from game.coach.phrases import how_often, looks_more
from game.coach.reasons import CLOSE, nearest_rival, reason
from game.coach.words import LONGEST_WHY, mark, mistake_words, verdict, why
from game.odds.chart import ROWS
from game.odds.decision import evaluate
from game.review.ledger import value_round
from game.store.rows import JournalEntry, advice_text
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
    Move.DECLINE: "insur|declin|holding out",
}
#: Where a figure is quoted, and the fact that it must be.
FIGURES = {
    r"(?:[Ss]tanding(?: on \d+)?|our (?:soft )?\d+) wins (?:only )?#": lambda c: c.stand_wins,
    r"tanding loses # of": lambda c: c.stand_loses,
    r"wins or ties #": lambda c: 1 - c.stand_loses,
    r"(?:dealer|weak and) busts \(?#": lambda c: c.dealer_busts,
    r"(?:busts you|goes bust) #": lambda c: c.card_busts,
    r"(?:card wins|wins just|you win) #": lambda c: c.card_wins,
    r"(?:and lose|cuts that to) #": lambda c: c.card_loses,
    r"on the spot #": lambda c: c.card_wins_at_once,
}


def advice_for(table, hand, dealer, seen=""):
    return advise(described(built_in(table), hand, dealer, seen))


def all_but(cards):
    kept = parse_cards(cards, 1)
    return spell(card for card in DECK if card not in kept)


@pytest.mark.parametrize(
    ("table", "hand", "dealer", "said"),
    [
        (
            "vegas-strip",
            "A 7",
            "9",
            "Standing on 18 wins only 35% of the time. Your ace can count 1, "
            "so a hit cannot bust you.",
        ),
        (
            "vegas-strip",
            "A 7",
            "7",
            "As it is, your soft 18 wins 63% of the time. Doubling forces a card, "
            "and then you win 51%.",
        ),
        (
            "vegas-strip",
            "10 5",
            "10",
            "Close call. Standing wins only 23% of the time, and most hits bust you. "
            "Surrender saves half your bet.",
        ),
        (
            "vegas-strip",
            "6 4",
            "10",
            "Doubling gets one card only, and then loses more often than it wins. "
            "A hit lets you draw again.",
        ),
        (
            "vegas-strip",
            "6 5",
            "6",
            "With one card you win 64% of the time and lose 30%: worth twice the bet, "
            "even with no more hits.",
        ),
        (
            "vegas-strip",
            "10 6",
            "6",
            "The dealer’s 6 is weak and busts 42% of the time. A hit usually busts you, "
            "and wins just 27%.",
        ),
        (
            "vegas-strip",
            "10 6",
            "7",
            "Against a strong 7, standing loses 74% of the time. One card cuts that to 68%, "
            "even counting busts.",
        ),
        (
            "vegas-strip",
            "10 3",
            "10",
            "You are behind, but hitting loses only 42¢ per $1 on average. Surrender loses 50¢.",
        ),
        (
            "vegas-strip",
            "8 8",
            "10",
            "Close call. Both moves lose on average, "
            "but two hands that start from 8 lose less than surrendering.",
        ),
        (
            "vegas-strip",
            "10 10",
            "6",
            "As it is, your 20 wins 80% of the time. "
            "Splitting trades it for two weaker hands that start from 10.",
        ),
        (
            "classic",
            "10 6",
            "10",
            "Close call. Your 16 wins only 23% of the time, but a hit usually busts you, "
            "and wins just 21%.",
        ),
        (
            "classic",
            "10 3",
            "A",
            "Against a strong ace, standing wins only 16% of the time. One card wins 25%, "
            "even counting busts.",
        ),
        (
            "no-dice",
            "A 9",
            "10",
            "Standing wins 59% of the time. A hit wins on the spot 71% of the time, "
            "by 21 or a dealer bust.",
        ),
    ],
)
def test_a_reason_argues_for_the_best_move_against_its_nearest_rival(table, hand, dealer, said):
    assert why(advice_for(table, hand, dealer)) == said


@pytest.mark.parametrize(
    ("cards", "discards", "said"),
    [
        ("10 A 6 7", "", "The chance is 31%, short of the 33% it needs"),
        ("9 A 6 7", "2", "Declining and insuring come out the same"),
        ("9 A 6 7", "", "The chance is just short of the 33% it needs"),
        ("9 A 6 7", "2 2 2 2 3 3 3 3 4", "The chance is 40%, above the 33% it needs"),
        ("A A K 7", "", "too is 31%, so holding out for 3:2 beats even money"),
        ("A A K 7", "2 2 2 2 3 3 3 3 4", "so a sure win beats holding out for 3:2"),
    ],
)
def test_insurance_and_even_money(cards, discards, said):
    assert said in why(advise(play("single-deck", cards, "bet 20", discards=discards).view))


def test_two_hands_that_move_together():
    view = play("no-dice", "9 6 9 7 10 3", "bet 20, split").view
    assert why(advise(view)).startswith("A hit goes to both hands, and your 19 then goes bust 8")


def test_the_last_cards_make_things_certain():
    advice = advice_for("classic", "10S 2S", "6S", all_but("10S 2S 6S KS KH"))
    assert why(advice) == "The dealer’s 6 is weak and always busts. Any hit would bust you."


def test_only_what_is_certain_is_called_so():
    said = [how_often("wins", chance, only=True) for chance in (0, 0.004, 0.996, 1)]
    assert said[::3] == ["never wins", "always wins"]
    assert said[1:3] == ["wins under 1% of the time", "wins over 99% of the time"]
    assert looks_more(0.236, 0.234) and not looks_more(0.234, 0.231)


def test_stored_advice_keeps_its_reason_and_older_advice_has_a_plainer_one():
    played = one_round(rules(), "10 6 8 7 K", "bet 20, hit")
    stored = advice_text(value_round(played))
    ((view, advice),) = JournalEntry(1, 0, played, 0, stored).advice_by_view().items()
    assert why(advice) == why(advise(view))
    (older,) = json.loads(stored)
    del older["chances"]
    (advice,) = JournalEntry(1, 0, played, 0, json.dumps([older])).advice_by_view().values()
    assert re.fullmatch(r"With these cards, standing beats hitting by \d\d¢ for .*", why(advice))


def test_what_is_said_of_a_move_that_was_made():
    advice = advise(play("classic", "10 6 8 7", "bet 100").view)
    assert re.fullmatch(r"Hitting cost \$[\d.]+ on average", verdict(advice, Move.HIT))
    assert re.fullmatch(r"Not quite: hitting costs \d\d¢ per \$1 bet", mark(advice, Move.HIT))
    assert verdict(advice, Move.STAND) == "Standing was right"
    assert mark(advice, Move.STAND) == "Right"
    overruled = replace(advice, chart_move=Move.HIT)
    assert verdict(overruled, Move.HIT) == "Hitting followed the chart"
    assert mark(overruled, Move.HIT) == "Right: the chart says hit"
    blackjack = advise(play("vegas-strip", "A A K 7", "bet 100").view)
    assert "taking even money cost you $" in mistake_words(blackjack, Move.INSURE)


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
            yield (advice := advise(game.view))
            game.apply(Move.SPLIT if Move.SPLIT in game.legal_moves else advice.best)


def check_figures(advice, said):
    quoted = re.findall(r"(\d+)%", said)
    checked = []
    for pattern, fact in FIGURES.items():
        for figure in re.findall(pattern.replace("#", r"(?:under |over )?(\d+)%"), said):
            assert int(figure) == pytest.approx(100 * fact(advice.odds.chances), abs=1), said
            checked.append(figure)
    assert sorted(checked) == sorted(quoted), said
    if "busts you" not in said:  # the one figure that is set against no other
        assert len(set(quoted)) == len(quoted), said
    sums = re.findall(r"\d+¢", said)
    assert len(set(sums)) == len(sums), said


@pytest.mark.slow
@pytest.mark.parametrize("table", ["classic", "no-dice", "vegas-strip", "european"])
@pytest.mark.parametrize("decisions", [chart_cells, decisions_to_the_last_card])
def test_every_reason(table, decisions):
    moves_by_sentence = defaultdict(set)
    for advice in decisions(table):
        said, rival = reason(advice), nearest_rival(advice)
        assert len(why(advice)) <= LONGEST_WHY == 165
        assert len(said.removeprefix("Close call. ")) <= 110, said
        assert ("The chart says" in why(advice)) == (advice.best is not advice.chart_move)
        assert said.startswith("Close call. ") == (advice.loss(rival) < CLOSE)
        assert re.search(NAMES[rival], said.lower()), said
        if rival not in (Move.INSURE, Move.DECLINE):
            check_figures(advice, said)
        moves_by_sentence[re.sub(r"\d+", "#", said)].add(advice.best)
    assert all(len(moves) == 1 for moves in moves_by_sentence.values())


def test_with_no_hole_card_the_dealers_blackjack_is_the_reason_not_to_double():
    assert "may still make blackjack" in why(advise(play("european", "6 10 5", "bet 20").view))
