import pytest

from game import Bet, Move
from game.coach import words
from game.coach.advice import advise
from game.counting.choices import Counting
from game.counting.ramp import USUAL
from game.review.ledger import value_round
from tests.support.counting import pile
from tests.support.journals import one_round, rounds
from tests.support.playing import play, rules

HELD = Counting(plays=18, ramp=USUAL)
# The count is +3, but the cards that are gone are aces and twos, which a 12 does not want.
AGAINST_THE_CARDS = f"{pile(17)} {'A ' * 8}{'2 ' * 8}"


def twelve_against_two(discards):
    return play("vegas-strip", "10 2 2 7", "bet 20", discards=discards).view


def test_advice_gives_the_counts_move():
    advice = advise(twelve_against_two(pile(17)), HELD)
    assert words.call(advice) == "True count +3: stand on 12 against 2."
    assert words.why(advice).startswith("An index play: stand at +3 or more, and hit below that.")
    assert words.call(advise(twelve_against_two(pile(8)), HELD)).endswith("+1: hit 12 against 2.")


def test_with_no_plays_to_be_held_to_the_advice_is_the_exact_one():
    view = twelve_against_two(pile(17))
    assert words.call(advise(view, Counting())) == words.call(advise(view))


@pytest.mark.parametrize("counting", [HELD, Counting()])
def test_an_index_play_is_no_mistake_even_where_the_cards_are_against_it(counting):
    view = twelve_against_two(AGAINST_THE_CARDS)
    assert advise(view).is_mistake(Move.STAND)
    advice = advise(view, counting)
    assert (words.remark_on(advice, Move.STAND), advice.cost(Move.STAND)) == (None, 0)
    assert words.verdict(advice, Move.STAND).startswith("Standing was an index play")


def test_a_missed_play_is_noted_only_for_someone_who_is_held_to_it():
    lucky = words.remark_on(advise(twelve_against_two(AGAINST_THE_CARDS), HELD), Move.HIT)
    assert lucky.words.endswith("These exact cards were on your side.")
    view = twelve_against_two(pile(27) + " 7 8 9" * 4)
    assert words.remark_on(advise(view, HELD), Move.HIT) == (
        "True count +5: stand on 12 against 2.",
        "You missed an index play: stand at +3 or more.",
    )
    assert words.remark_on(advise(view, Counting(plays=3)), Move.HIT) is None


def test_a_departure_below_the_index_is_a_mistake():
    remark = words.remark_on(advise(twelve_against_two(""), HELD), Move.STAND)
    assert remark.call == "True count 0: hit 12 against 2." and "standing cost you" in remark.words


def test_insurance_by_the_count():
    view = play("vegas-strip", "9 A 8 7", "bet 20", discards=pile(19)).view
    assert words.call(advise(view, HELD)) == "True count +3: take insurance."


@pytest.mark.parametrize(
    ("table", "running", "cash", "cents"),
    [
        (rules("vegas-strip"), -9, None, 2000),
        (rules("vegas-strip"), 12, None, 8000),
        (rules("vegas-strip"), 40, None, 24000),
        (rules("vegas-strip", max_bet=100), 40, None, 10000),
        (rules("vegas-strip"), 40, 3750, 3750),
    ],
)
def test_the_ramps_bet_is_one_that_can_be_made(table, running, cash, cents):
    assert HELD.bet(play(table, cash=cash, discards=pile(running)).view).cents == cents


def test_no_dice_is_advised_as_ever():
    view = play("no-dice", "10 2 2 7", "bet 20").view
    assert advise(view, HELD) == advise(view)


def test_the_ledger_keeps_its_meaning():
    table = rules("single-deck")
    for played in [*rounds(table, 25), one_round(table, "10 10 6 7", "bet 20, stand")]:
        plain, counted = value_round(played), value_round(played, HELD)
        assert (counted.table, counted.decisions) == (plain.table, plain.decisions)
        assert sum(counted.mistakes) <= sum(plain.mistakes)


@pytest.mark.slow
def test_a_counter_who_makes_every_play_is_never_corrected():
    table, counting, departures = play("double-deck", cash=10**9), Counting(plays=50), 0
    for _ in range(1500):
        view = table.view
        if Move.BET in view.legal_moves:
            table.apply(Bet(counting.bet(view).cents))
            continue
        advice = advise(view, counting)
        departures += advice.advised is not advice.chart_move
        assert words.remark_on(advice, advice.advised) is None
        assert len(words.why(advice)) <= words.LONGEST_WHY
        table.apply(advice.advised)
    assert departures > 40


def test_the_count_is_named_only_where_an_index_decides():
    advice = advise(twelve_against_two(pile(30)), Counting(plays=3))
    assert words.call(advice) == "Hit 12"
    assert words.why(advice).endswith("not held to says: stand at +3 or more.")


def test_a_missed_index_play_is_not_priced_as_a_mistake():
    advice = advise(twelve_against_two(pile(27) + " 7 8 9" * 4), HELD)
    assert advice.misses_a_play(Move.HIT) and advice.loss(Move.HIT) > 0
    assert advice.cost(Move.HIT) == 0


def test_a_counter_with_no_plays_to_follow_is_told_to_overrule_the_chart():
    view = twelve_against_two(pile(27) + " 7 8 9" * 4)
    advice = advise(view, Counting())
    assert (advice.advised, advice.chart_move) == (Move.STAND, Move.HIT)


def test_a_printed_chart_has_room_for_48_index_plays(cli):
    status, page, _ = cli("chart", "--table", "vegas-strip", "--indices", "all", "--html")
    assert (status, page.count("<li>")) == (0, 48)
