from dataclasses import replace

import pytest

from game.rules import KINDS
from game.store.tables import Catalogue, find_table
from game.tables import fields_of
from sprites.table.layout import SIDEWAYS
from sprites.table.seating import Seating
from sprites.widgets.button import ArrowButton, Button
from tests.support.playing import rules


def buttons(player):
    return {
        button.label: button.enabled for button in player.widgets(Button) if button.label != "Hint"
    }


@pytest.mark.parametrize(
    ("table", "offered"),
    [
        ("classic", {"Hit": True, "Split": False, "Stand": True}),
        ("single-deck", {"Hit": True, "Double": True, "Split": False, "Stand": True}),
    ],
)
def test_a_move_that_the_table_lacks_is_absent_and_an_illegal_one_dimmed(sit, table, offered):
    assert buttons(sit("5 9 6 9", table).bet(20)) == offered


def test_insurance_is_shown_and_paid(sit):
    player = sit("10 A 9 K", "vegas-strip").bet(25)
    assert player.sees("Insurance for $12.50?")
    player.tap("i")
    player.frame(0.35)
    assert player.sees("Insurance $12.50") and player.after("Current bet") == "$37.50"
    assert player.wait().sees("You break even") and player.sees("Insurance pays $25.")


def test_even_money(sit):
    player = sit("A A K 5", "vegas-strip").bet(40).click("Even money")
    assert player.sees("You win $40 You took even money")


def test_lost_insurance_stays_in_sight(sit):
    player = sit("10 A 6 7 K", "vegas-strip").bet(25).click("Insure")
    assert player.sees("Insurance −$12.50 No blackjack") and player.after("Current bet") == "$25"
    assert player.press("h").sees("Dealer wins $37.50 in all.")


def test_a_custom_table_can_be_made_by_mouse_alone(sit):
    player = sit().click("Table", "Custom...")
    _, _, less_bet, *_, more_cash = player.widgets(ArrowButton)
    player.click_widget(less_bet).click_widget(more_cash).click("Save and play")
    assert player.current.rules == rules(name="My Classic", min_bet=10, starting_cash=1000)


def test_four_hands_a_double_and_a_push(sit):
    player = sit("8 10 8 8 8 8 3 9 10 2 5 7 K", "vegas-strip").bet(25).press(*"pppdsdh")
    for tag in ("20 Wins $50", "18 Push", "15 Loses $50", "25 BUST! −$25"):
        assert player.sees(tag)
    assert sum(pose.angle == SIDEWAYS for pose, _ in Seating(player.session.view).places()) == 2
    assert player.click("Statistics...").after("Hands pushed") == "1"


def test_the_cut_card_and_the_shuffle_are_seen(sit):
    Catalogue().save(rules(name="Shallow", penetration=0.05))
    player = sit("A 9 K 7", "Shallow").bet(20)
    assert player.sees("Cut card out")
    player.tap("y")
    player.frame(0.7)
    assert player.sees("Shuffling")
    assert player.wait().after("Deck") == "52"


@pytest.mark.parametrize(("left", "out"), [(27, False), (26, True)])
def test_the_cut_card_is_announced_exactly_when_the_shoe_is_spent(sit, left, out):
    Catalogue().save(rules(name="Deep", decks=5, penetration=0.9))  # 234 of 260 cards
    player = sit("", "Deep")
    stage = player.session.stage
    stage.lay(replace(stage.view, shoe_size=left))
    player.app.draw()
    assert player.sees("Cut card out") == out


def test_a_custom_table_is_saved_played_and_offered_next_time(sit, launch):
    player = sit().click("Table", "Custom...").type("../Mine")
    player.press("tab", "right", *["tab"] * 6, "space").click("Dealer wins", "$20")
    player.type("5").press("return")
    wanted = rules(name="../Mine", decks=2, dealer_hits_soft_17=True, ties="push", min_bet=5)
    assert player.current.rules == find_table("../Mine") == wanted
    assert (player.scene, player.after("Deck")) == ("Betting", "104")
    player = launch("--table", "classic")
    player.press(*["page down"] * 3).click("../Mine", "Take a seat at ../Mine")
    assert player.current.rules == wanted


def test_fields_that_clash_are_refused_with_the_reason(sit, home):
    player = sit("", "vegas-strip").click("Table", "Custom...", "You alone").press("return")
    assert player.sees("A table whose hits deal to both cannot go with double")
    assert (player.scene, list(home.rglob("tables/*"))) == ("CustomTable", [])


def test_saving_over_a_table_asks_first(sit):
    Catalogue().save(rules(name="My Classic", decks=8))
    player = sit().click("Table", "Custom...").press("return")
    assert player.sees("Replace My Classic?")
    assert player.press("n").scene == "CustomTable"
    assert find_table("My Classic").decks == 8


def test_a_broken_file_is_reported_and_the_game_goes_on(launch, home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "bad.toml").write_text("deks = 2")
    player = launch()
    assert player.has_seen("Did you mean decks?")
    assert player.press("return").scene == "Betting"


@pytest.mark.slow
def test_any_number_of_saved_tables_can_be_reached_from_the_menu(sit):
    for number in range(30):
        Catalogue().save(rules(name=f"Room {number:02}"))
    assert sit().click("Table", "More...", "Room 29").current.rules.name == "Room 29"


def test_the_custom_table_window_makes_room_for_new_fields(sit, mocker):
    player = sit()
    more = {f"rule_{n}": KINDS["surrender"] for n in range(3)}
    for module in ("game.tables.labels", "scenes.windows.table_form"):
        mocker.patch(f"{module}.KINDS", KINDS | more)
    values = fields_of(player.current.rules) | dict.fromkeys(more, False)
    mocker.patch("scenes.windows.table_form.fields_of", return_value=values)
    window = player.click("Table", "Custom...").context.stack.top
    boxes = [widget.box for widget in window.controls.widgets]
    assert player.sees("Rule 2")
    assert all(window.box.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_a_round_with_no_hole_card(sit):
    player = sit("8 A 8 10 9 5 2", "european").press("c").bet(40).press("y").think()
    assert player.sees("Insurance $20") and player.sees("Hit 16")
    assert player.press("p", "s", "s").sees("Your 18 pushes; 17 loses. Insurance loses $20.")
    player.click("Coach", "Review past rounds...").think().press("return").think()
    assert player.sees("1 of 5") and player.sees("Say no to insurance")


def test_split_aces_that_may_split_again(sit):
    player = sit("A 6 A 10 A 9 8 7 K", "vegas-shoe").press("c").bet(20).press("p").think()
    assert [label for label, on in buttons(player).items() if on] == ["Split", "Stand"]
    assert player.sees("Split aces") and player.press("p").sees("All three hands win.")


def test_a_maximum_bet(sit):
    Catalogue().save(rules(name="Capped", max_bet=100))
    player = sit("K 7 Q 10", "Capped")
    assert player.sees("limit $100") and player.bet(101).sees("above the maximum")
    assert player.click("Max", "Deal").after("Current bet") == "$100"


def test_print_saves_the_chart_and_opens_it(sit, home, mocker, cli):
    show = mocker.patch("scenes.windows.strategy_chart.open_outside")
    player = sit("", "european").click("Coach", "Strategy chart...")
    assert not player.has_seen("Working out")
    player.click("Print...").think()
    assert show.call_args.args[0] == home / "chart-european.html"
    page = show.call_args.args[0].read_text("utf-8")
    assert f"{page}\n" == cli("chart", "--table", "european", "--html")[1]
