import csv
import io
import json
from html.parser import HTMLParser

import pytest

from game.store.tables import Catalogue
from tests.support.playing import rules


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data.strip())


def test_codes_tell_what_to_fall_back_on(cli):
    chart = json.loads(cli("chart", "--table", "vegas-shoe", "--json")[1])
    codes = chart["codes"]
    assert (chart["soft"]["18"]["3"], chart["soft"]["17"]["3"]) == ("double", "double")
    assert (codes["soft"]["18"]["3"], codes["soft"]["17"]["3"]) == ("Ds", "Dh")
    assert (codes["hard"]["17"]["A"], codes["pairs"]["8"]["A"], codes["pairs"]["A"]["A"]) == (
        "Rs", "Rp", "P",
    )  # fmt: skip


def test_with_no_hole_card_the_chart_risks_no_second_bet_against_a_ten(cli):
    codes = json.loads(cli("chart", "--table", "european", "--json")[1])["codes"]
    assert [codes["hard"]["11"]["10"], codes["pairs"]["8"]["10"], codes["pairs"]["A"]["A"]] == [
        "H"
    ] * 3
    assert (
        "6 decks, dealer stands on soft 17, no hole card" in cli("chart", "--table", "european")[1]
    )


@pytest.mark.parametrize("table", ["vegas-strip", "no-dice"])
def test_the_csv_has_the_codes(cli, table):
    codes = json.loads(cli("chart", "--table", table, "--json")[1])["codes"]
    lines = list(csv.DictReader(io.StringIO(cli("chart", "--table", table, "--csv")[1])))
    assert len(lines) == 36 and ("s21" in lines[0]) == (table == "no-dice")
    assert all(line.items() >= codes[line["kind"]][line["hand"]].items() for line in lines)


@pytest.mark.parametrize("name", ["=1+1", "</title><script>Zoë & co</script>"])
def test_a_name_stays_text(cli, name):
    Catalogue().save(rules("vegas-strip", name=name))
    line = next(csv.DictReader(io.StringIO(cli("chart", "--table", name, "--csv")[1])))
    assert line["table"] == (f"'{name}" if name[0] == "=" else name)
    page = Page(cli("chart", "--table", name, "--html")[1])
    assert name in page.texts and "House edge 0.33%." in page.texts
    assert page.tags.count("td") == 360 and {"script", "link", "img"}.isdisjoint(page.tags)


def test_only_one_form_at_a_time(cli):
    assert cli("chart", "--csv", "--html")[:2] == (2, "")
