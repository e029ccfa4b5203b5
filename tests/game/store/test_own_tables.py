import json

import pytest

from game import BadTable, built_in, read_table
from game.store.tables import Catalogue, find_table, remembered_table
from tests.support.journals import fill, history, one_round
from tests.support.playing import rules

MINE = rules(name="European", decks=2, blackjack_pays="2:1")


@pytest.fixture
def saved_long_ago(home):
    (home / "tables").mkdir(parents=True)
    (home / "tables" / "european.toml").write_text(
        'name = "European"\ndecks = 2\nblackjack_pays = "2:1"'
    )


def test_a_table_saved_under_a_name_that_is_now_built_in_stays_the_users(saved_long_ago, cli):
    catalogue, theirs = Catalogue(), built_in("european")
    assert catalogue.problems == {} and {MINE, theirs} <= set(catalogue.tables)
    assert find_table("european") == remembered_table("European") == MINE
    assert remembered_table(catalogue.key_of(theirs)) == theirs
    fill([one_round(table, "A 9 K 7", "bet 20") for table in (MINE, theirs)], valued=False)
    assert [each["table"] for each in history(cli)] == ["European", "built-in-european"]
    for name, cash in (("European", 54000), ("built-in-european", 53000)):
        assert len(history(cli, "--table", name)) == 1
        replayed = cli(
            "replay", "--table", name, "--cards", "A 9 K 7", "--moves", "bet 20", "--json"
        )
        assert json.loads(replayed[1])["cash_cents"] == cash
    catalogue.save(rules(name="European", decks=3))
    assert find_table("european").decks == 3


def test_a_new_table_cannot_take_such_a_name():
    with pytest.raises(BadTable, match="built-in"):
        Catalogue().save(MINE)
    assert find_table("European") == remembered_table("european") == built_in("european")


def test_a_maximum_is_checked_against_the_files_own_minimum(tmp_path):
    (tmp_path / "low.toml").write_text("max bet = $10\nmin_bet = 5")
    assert read_table(tmp_path / "low.toml").max_bet == 10
