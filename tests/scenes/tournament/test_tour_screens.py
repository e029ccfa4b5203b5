import pytest

from game import built_in
from game.seats import Seat
from game.store import placings
from game.tournament.cups import Placing
from game.tournament.entry import Entry
from game.tournament.tour import STOPS
from scenes.core.jobs import Lane
from scenes.tournament.door import tour_door
from scenes.tournament.podium import Podium
from scenes.tournament.tour_window import TourWindow
from scenes.tournament.trophies import Trophies
from sprites.table.card import card_picture, deck_for
from sprites.table.layout import PILE_SIZE, SIDEWAYS
from sprites.widgets import Button, Chooser
from tests.support.finishes import finish_at, finish_with


def won(*places, name="Ada"):
    for place, stop in zip(places, STOPS, strict=False):
        placings.keep(Placing(name, place, stop))


def open_tour(player, name="Ada", table="classic"):
    """Returns a list of the entries that are then played."""
    played = []
    player.context.stack.push(TourWindow(player.context, name, built_in(table), played.append))
    player.think()
    return played


def open_podium(player, finish):
    """Returns a list of what the podium then asks for."""
    context, asked = player.context, []
    context.service(Trophies).record(finish)
    player.think()
    leave, tour = (lambda: asked.append("leave")), (lambda: asked.append("tour"))
    context.stack.push(Podium(context, finish, asked.append, leave, tour))
    return asked


def shows_back(player, prize):
    canvas, deck = player.context.canvas, deck_for(player.current.rules, False, prize)
    backs = card_picture(None, deck, PILE_SIZE, 0), card_picture(None, deck, 0.3, SIDEWAYS)
    return any(mark.paint is canvas.cache.get(back) for back in backs for mark in canvas.marks)


def back_chooser(player):
    return player.widgets(Chooser)[3]


def test_a_stop_that_is_not_open_can_be_looked_at_but_not_played(sit):
    won(1, 3)
    player = sit()
    played = open_tour(player)
    assert player.texts.count("Not open yet") == 4
    player.click("3. Double Deck").press("return")
    assert player.sees("Finish first or second at Single Deck") and player.sees("Fox")
    assert played == []
    player.click("2. Single Deck").press("return")
    assert played == [Entry.at_stop("Ada", STOPS[1])]
    assert player.scene == "Betting"


def test_an_earlier_stop_is_played_again_by_keyboard(sit):
    won(2, 2)
    player = sit()
    played = open_tour(player)
    player.press("tab", "return", "return")
    assert played == [Entry.at_stop("Ada", STOPS[0])]


@pytest.mark.parametrize(("name", "table"), [("aDA", "Double Deck"), ("Sam", "Vegas Strip")])
def test_cups_outlast_the_game_and_belong_to_a_name(sit, name, table):
    trophies = sit().context.service(Trophies)
    trophies.record(finish_at(1, 1))
    trophies.record(finish_at(2, 2))
    player = sit()
    open_tour(player, name)
    assert player.sees(f"Play {table}")


def test_the_next_stop_waits_for_the_file_and_counts_a_result_that_came_first(sit):
    won(1)
    player = sit().hold(Lane.FILES)
    trophies, stops = player.context.service(Trophies), []
    trophies.record(finish_at(2, 1))
    trophies.with_next_stop("Ada", stops.append)
    assert stops == []
    player.think()
    trophies.with_next_stop("Sam", stops.append)
    assert stops == [STOPS[2], STOPS[0]]
    assert len(placings.kept()) == 2


def test_with_the_journal_off_a_cup_lasts_only_for_the_run(sit):
    player = sit()
    player.context.change(journal=False)
    player.context.service(Trophies).record(finish_at(1, 1))
    open_tour(player)
    assert player.sees("Play Single Deck") and player.sees("The journal is off")
    assert placings.kept() == []


def test_the_door_counts_the_cups_of_the_name(launch):
    won(1, 2)
    player = launch()
    door = tour_door(player.context, lambda: None)
    player.think()
    for name, line in (("ada", "2 of 6 cups"), ("Sam", "Play for a cup")):
        door.show_for(name)
        door.draw(player.context.canvas)
        assert player.texts[-1] == line


def test_the_podium_ignores_its_first_moment_and_then_leads_on(sit):
    player = sit()
    asked = open_podium(player, finish_at(1, 2))
    player.tap("return")
    assert asked == []
    player.wait().press("return", "t", "escape").click("The Tour")
    assert asked == [*(Entry.at_stop("Ada", STOPS[n]) for n in (1, 0)), "leave", "tour"]
    assert player.sees("A card back to win") and "Use it" not in player.texts


def test_a_lower_place_offers_the_same_stop_again(sit):
    player = sit()
    asked = open_podium(player, finish_at(1, 3))
    player.wait().press("return")
    assert asked == [Entry.at_stop("Ada", STOPS[0])]
    assert not player.sees("Next stop")


@pytest.mark.parametrize(
    ("dollars", "hands"),
    [((0, 0), 2), ((1000, 1000, 1020), 19), ((0, 0, 0, 12345), 15), ((900, 900, 900, 1300), 15)],
)
def test_the_podium_of_friends_gives_no_cup_and_fits(sit, dollars, hands):
    player = sit()
    seats = tuple(map(Seat, ["Ada", "W" * 24, "Sam", "Maximiliana Wolfensteiny"][: len(dollars)]))
    open_podium(player, finish_with(Entry("Ada", built_in("vegas-strip"), seats), dollars, hands))
    player.wait()
    assert [(each.player, each.stop) for each in placings.kept()] == [
        (seat.player, None) for seat in seats
    ]
    assert not player.sees("Next stop") and not player.sees("card back")
    assert [each.label for each in player.widgets(Button) if each.gold] == ["Play again"]
    assert player.sees("Play-off") == (hands > 15)


@pytest.mark.parametrize(
    ("before", "stop", "place", "headline"),
    [
        ((1, 2, 2, 1, 2), 6, 2, "Ada has finished the Tour"),
        ((1, 1, 1, 1, 1), 6, 1, "Ada is Champion of the Tour"),
        ((1, 2, 1, 1, 1, 1), 2, 1, "Ada is Champion of the Tour"),
    ],
)
def test_the_end_of_the_tour(sit, before, stop, place, headline):
    won(*before)
    player = sit()
    open_podium(player, finish_at(stop, place))
    player.wait().click("Finish the Tour")
    assert player.sees(headline)
    player.press("escape")
    assert player.scene == "Podium" and not player.sees("Finish the Tour")
    open_tour(player)
    assert player.click("Your cups").sees(headline)


def test_a_prize_back_is_put_on_at_the_podium_and_shows_only_for_its_winner(sit, launch):
    player = sit()
    open_podium(player, finish_at(1, 1))
    assert player.wait().click("Use it").sees("It is on your cards now.")
    assert shows_back(sit("", "european").think(), "vegas-strip")
    assert shows_back(sit("", "european", "--players", 3).think(), "vegas-strip")
    sam = launch("--name", "Sam").think()
    assert shows_back(sam, "")
    assert not back_chooser(sam.click("View", "Settings...")).enabled


def test_settings_offers_the_backs_that_were_won_until_the_journal_is_erased(sit):
    won(1, 2, 1)
    player = sit().click("View", "Settings...").think()
    player.click("Each table’s own", "Vegas Strip prize", "Double Deck prize", "Each table’s own")
    assert shows_back(player, "vegas-strip")
    player.click("Erase...", "Erase").think()
    assert shows_back(player, "") and player.sees("Each table’s own")
    assert not back_chooser(player).enabled
    assert placings.kept() == []


def test_the_household_table_has_every_name_with_the_most_wins_first(sit):
    won(3, 3, name="ada")
    won(1, 1, 2, name="Sam")
    for number in range(5):
        won(4, 4, 4, name=f"Guest {number}")
    player = sit().click("Statistics...", "Tournaments").think()
    rows = player.texts[player.texts.index("Sam") :]
    assert rows[:7] == ["Sam", "3", "2", "A", "ada", "2", "0"]
    assert not player.sees("Guest 4")
    assert player.click("Names 1 to 6").sees("Guest 4")


def test_friends_are_seated_and_remembered_apart_from_the_ordinary_game(sit):
    player = sit()
    played = open_tour(player, table="european")
    player.click("Tournament with friends...", "Start")
    assert player.sees("A tournament needs a rival") and not player.sees("Second hand")
    player.click("A friend").type("Sam").click("Seat 4", "Owl", "Start")
    seats = Seat("Ada"), Seat("Sam"), Seat("Owl", is_computer=True)
    assert played == [Entry("Ada", built_in("european"), seats)]
    assert player.scene == "Betting" and player.context.settings.players == ()
    player = sit()
    played = open_tour(player, table="no-dice")
    player.click("Tournament with friends...", "Vegas Strip", "Start")
    assert played == [Entry("Ada", built_in("single-deck"), seats)]


def test_a_remembered_friend_with_the_hosts_name_must_be_renamed(sit):
    player = sit()
    player.context.change(tournament_players=("you", "friend Sam", "Fox"))
    played = open_tour(player, "sam")
    player.click("Tournament with friends...", "Start")
    assert played == [] and player.sees("Two players are called")
