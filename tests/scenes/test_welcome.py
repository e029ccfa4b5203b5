"""The welcome screen offers tables, earlier players' names and doors."""

import pytest

from game import built_in
from game.store import placings
from game.store.tables import Catalogue
from game.tables import BUILT_IN
from game.tables.words import plain_edge, tile_lines
from game.tournament.cups import Placing
from scenes.core.jobs import Lane
from scenes.welcome.door import Door, line_up
from sprites.widgets import ArrowButton
from tests.support.contrast import faint_text
from tests.support.journals import fill, one_round
from tests.support.playing import rules


def played(*names):
    for name in names:
        fill([one_round(rules(), "K 7 Q 10", "bet 20, stand")], name, valued=False)


def test_the_arrow_turns_only_the_casino_tables_and_never_moves_the_tick(launch):
    player = launch().click("Single Deck")
    assert player.sees("4 more tables") and not player.sees("European")
    player.click_widget(*player.widgets(ArrowButton))
    assert player.sees("Classic Dealer wins ties.") and player.sees("European The dealer’s second")
    assert player.sees("The house keeps 0.5% of your bets") and not player.sees("Vegas Strip")
    assert player.press("page down", "page down", "page up").sees("Take a seat at Single Deck")
    assert player.press("return").sees("Single Deck table")


def test_the_keys_reach_a_table_on_a_later_page(launch):
    player = launch().press("down", "right", "right")
    assert player.press("page down").current.rules.name == "Vegas Strip"
    assert player.press("return").sees("Take a seat at European")
    assert player.press("right", "right", "return", "space").sees("seat at Double Deck")
    assert player.press("right", "return").sees("Vegas Shoe table")


def test_a_players_own_tables_are_not_called_casino_tables(launch):
    Catalogue().save(rules(name="Mine", decks=2, max_bet=100))
    player = launch("--table", "4D H17")
    assert player.sees("Just visiting") and not player.sees("Real casinos")
    player.press("page up").click("Mine")
    assert player.sees("Your tables") and not player.sees("Real casinos")
    assert player.sees("Mine Dealer wins ties. No casino has these rules.")
    assert player.sees("You start with $500. Bets are $20 to $100.")


def test_every_built_in_table_has_lines_of_its_own():
    assert len({tile_lines(built_in(key)) for key in BUILT_IN}) == len(BUILT_IN)


@pytest.mark.parametrize(
    ("player_ev", "words"),
    [
        (-0.0043, "The house keeps 0.4% of your bets"),
        (-0.1199, "The house keeps 12% of your bets"),
        (-0.0002, "Good play about breaks even"),
        (0.0012, "Good play earns 0.1% on your bets"),
    ],
)
def test_the_edge_in_plain_words(player_ev, words):
    assert plain_edge(rules(), player_ev) == words


def test_earlier_players_are_offered_once_each_but_not_the_one_in_the_field(launch):
    played("SAM", "Mia", "Ada", "Sam")
    player = launch().type("ada").think()
    assert player.sees("Sam Mia") and not player.sees("SAM") and not player.sees("Ada")
    assert player.click("Mia").sees("Sam Ada")
    assert player.press("end", "right", "return", "return").sees("Player Sam")


@pytest.mark.slow
def test_more_or_longer_names_are_in_a_list(launch):
    longest = "Wilhelmina Featherstoneh"
    played(longest)
    assert launch().think().click("Earlier players", longest).current.name == longest
    played(*(f"Guest {number}" for number in range(12)))
    player = launch().think().click("Earlier players")
    assert faint_text(player) == {} and not player.sees(longest)
    assert player.press("page down", "return", "return").current.name == longest


@pytest.mark.parametrize("door", ["Learn", "Tournament", "Today’s Ten", "Plan a trip"])
def test_a_name_that_goes_through_a_door_is_remembered(launch, door):
    player = launch().type("Ada")
    player.click_widget(next(each for each in player.widgets(Door) if each.label == door))
    assert player.think().scene != "NameEntry"
    assert launch().current.name == "Ada"


def test_those_who_have_only_practised_or_played_tournaments_are_offered(launch):
    played("Sam")
    placings.keep(Placing("SAM", 1, None))
    placings.keep(Placing("Bob", 2, None))
    player = launch().think()
    assert player.sees("Sam") and not player.sees("SAM")
    assert player.click("Bob").current.name == "Bob"


def test_statistics_opens_at_the_first_screen_on_all_games(launch):
    played("Sam")
    placings.keep(Placing("Bob", 1, None))
    player = launch().type("Sam").click("Statistics...").think()
    assert player.after("Hands won") == "1" and not player.sees("This game")
    for page in ("Money", "Mistakes", "Records"):
        assert player.click(page).think().sees("Sam’s")
    assert player.click("Tournaments").think().sees("Bob")


def test_a_name_and_enter_do_not_wait_for_the_journal(launch):
    played("Sam")
    player = launch().hold(Lane.JOURNAL_READS)
    assert player.type("Ada").press("return").sees("Classic table")


def test_erasing_the_journal_takes_the_names_away(launch):
    played("Sam")
    placings.keep(Placing("Bob", 1, None))
    player = launch().think()
    assert player.sees("Sam") and player.sees("Bob")
    player.log.erase(lambda _: None)
    assert not (player.think().sees("Sam") or player.sees("Bob"))


@pytest.mark.parametrize(
    ("chosen", "planned"), [("classic", "Vegas Strip"), ("european", "European")]
)
def test_a_trip_is_planned_for_a_casino_table(launch, chosen, planned):
    player = launch("--table", chosen).hold(Lane.SLOW).hold(Lane.QUICK).click("Plan a trip")
    assert player.scene == "Planner" and player.widgets(object)[0].value.name == planned
    assert player.press("escape").current.rules == built_in(chosen)


@pytest.mark.parametrize(("count", "width"), [(2, 416), (3, 416), (4, 308)])
def test_the_doors_are_centred_and_apart(count, width):
    doors = [Door("suitcase", "Door", str, print) for _ in range(count)]
    line_up(doors)
    boxes = [door.box for door in doors]
    assert boxes[0].unionall(boxes).centerx == 800
    assert all(box.width == width and len(box.collidelistall(boxes)) == 1 for box in boxes)
