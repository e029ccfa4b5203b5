"""The story of a game, and records."""

import shutil
from functools import partial

import pytest

from game.cards import parse_cards
from game.coach.standard import BASIC_STRATEGY
from game.record import Round
from game.recorder import new_game_id
from game.review.ledger import Valuation
from game.review.story import Story
from game.review.words import luck_words
from game.store.queries import Rounds
from tests.support import DATA
from tests.support.contrast import faint_text
from tests.support.journals import fill, read
from tests.support.playing import rules


def game(*nets, cash=500, staged=(), table=None):
    """Rounds that made these dollars, one after another."""
    table, played, this = table or rules(), [], new_game_id()
    cards = parse_cards("K 7 Q 10 2", 1)
    for number, net in enumerate(nets):
        pile = tuple(cards[4:]) if number and table.penetration else ()
        played.append(
            Round(
                table, 100 * cash, pile, tuple(cards[:4]), (), 100 * net, (), number in staged, this
            )
        )
        cash += net
    return played


def records(player="Ada", table=None):
    return read(partial(Rounds(player).records, rules=table or rules()))


def story_of(nets):
    story = Story(50000)
    for played in game(*nets):
        story.add([played])
        story.add_values([played], BASIC_STRATEGY, [Valuation(0, [])])
    return story


def test_records_are_of_single_games_at_one_table():
    fill([*game(20, 0, 20, -40), *game(20, 20, 20), *game(300, -800)], valued=False)
    fill(game(900, table=rules("no-dice")), valued=False)
    fill(game(900), "Bo", valued=False)
    assert records() == (80000, 4, 3, 30000)


def test_a_game_goes_on_through_its_starting_cash_even_at_a_shuffle():
    table = rules(penetration=0)
    fill(game(20, -20, 20, -20, -20, table=table), valued=False)
    assert records(table=table).longest_game == 5


def test_staged_rounds_set_no_records_and_nor_does_their_cash():
    fill(game(500, 1000, 20, 20, staged=(0, 1)), valued=False)
    assert records() == (0, 2, 2, 2000)


def test_the_rounds_of_a_released_journal_count(home):
    shutil.copytree(DATA / "released" / "1.0.0" / "folder", home)
    assert records("Zoë").longest_game == 8


def test_passing_a_record_gets_one_word(launch, mocker):
    fill(game(-20), valued=False)
    player = launch("--name", "Ada").think()
    said = mocker.spy(player.context.notices, "flash")
    for _ in range(4):
        player.press("return", "s", "y")
    words = " ".join(call.args[0] for call in said.call_args_list)
    assert words.count("longest game, 2 rounds") == words.count("longest game") == 1
    assert "biggest win" not in words, "there was none to pass"


@pytest.mark.parametrize(
    ("nets", "said"),
    [
        ([-20] * 19, ""),
        ([20, -20] * 15 + [-500], ""),
        ([20, -20] * 15, "Your luck was about average."),
        ([20, -20] * 11 + [-20] * 8, "You were unlucky: 9 games in 10 go better than this one."),
        ([20] * 25, "You were lucky: 99 games in 100 go worse than this one."),
    ],
)
def test_luck_is_told_only_when_there_is_enough_to_go_on(nets, said):
    assert luck_words(story_of(nets)) == said


def test_game_over_tells_the_story_and_leads_to_the_costliest_hand(sit):
    fill(game(900, -1400), valued=False)
    player = sit("K 7 Q 10 5 6 3 10 K 9 10 10 7 9").bet(200).press("s", "y").bet(100)
    player.press("h", "h", "y").bet(600).press("s").think()
    assert player.sees("Rounds 3 Highest cash $700 Your best here $1,400")
    assert player.sees("You got 3 of 4 decisions right") and not player.sees("lucky")
    assert faint_text(player) == {}
    assert player.click("Review my costliest hand").think().sees("2 of 3 · Hitting was a mistake")
    assert player.press("escape").scene == "GameOver"


def test_a_click_from_habit_does_nothing_at_game_over(sit):
    player = sit("10 10 7 9").bet(500)
    player.tap("s")
    player.until("GameOver")
    player.watch(0.8).poke(player.where("Exit"))
    assert player.context.running
    assert not player.wait().click("Exit").context.running


def test_statistics_has_the_story_so_far_and_the_records(sit):
    fill(game(20, 20, 300, -840), valued=False)
    player = sit("10 6 8 10 K").bet(100).press("h").click("Statistics...").think()
    player.click("Records", "This game").think()
    best = [player.after(each) for each in ("Highest cash", "Longest game", "Most wins in a row")]
    assert best == ["$840", "4 rounds", "3 wins"]
    assert player.click("All games", "Mistakes").sees("You got 0 of 1 decision right")
    assert player.click("Review my costliest hand").scene == "RoundReview"
