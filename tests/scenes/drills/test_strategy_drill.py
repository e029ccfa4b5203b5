"""The strategy drill, through the real scenes."""

import pytest

from game.coach.advice import cell_of
from game.coach.words import situation
from game.drills import drill_set
from game.drills import hands as drill_hands
from game.hand import Total
from game.odds.chart import Row
from game.store import drill_answers
from tests.support.contrast import faint_text
from tests.support.journals import fill, history, one_round
from tests.support.player import key_for
from tests.support.playing import rules


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr(drill_hands, "_SAMPLED_ROUNDS", 50)


def open_drill(player):
    return player.click("Learn", "Strategy drill").think()


def answer(player, rightly):
    """Returns the advice on the hand, and goes on from it."""
    player.finish_jobs()
    drill = player.context.stack.top
    advice = drill.question.advice.result
    worst = max(drill.view.legal_moves, key=advice.loss)
    player.tap(key_for(advice.advised if rightly else worst))
    assert player.sees("was a mistake") != rightly
    player.tap("return")
    return advice


def cell_shown(player):
    return cell_of(player.context.stack.view)


@pytest.mark.slow
def test_a_set_ends_with_a_summary_and_leads_to_another(sit, cli):
    player = open_drill(sit())
    asked = [answer(player, rightly=number not in (0, 19)) for number in range(20)]
    first, again = asked[0].view, asked[3].view
    assert cell_of(first) == cell_of(again) and first.hands != again.hands
    assert player.wait().scene == "DrillSummary" and player.sees("18 / 20 Right")
    assert player.sees(f"{situation(first)[1:]} {asked[0].advised.title()}, not ")
    assert player.sees("Learned in this set: {1} against {0}.".format(*cell_of(first)))
    assert player.sees("1 missed hand to try again") and faint_text(player) == {}
    assert player.press("return").sees("Hand 1 of 20 1 to try again")
    assert (player.press("escape").after("Cash"), history(cli)) == ("$500", [])


def test_the_next_drill_starts_from_this_one_until_it_is_erased(sit):
    missed = cell_of(answer(open_drill(sit()), rightly=False).view)
    player = open_drill(sit())
    answer(player, rightly=True)
    answer(player, rightly=True)
    assert cell_shown(player) == missed and player.sees("missed this hand before")
    player.log.erase(lambda _: None)
    assert player.think().sees("Hand 1 of 20") and not player.sees("to try again")
    assert drill_answers.kept("Ada", rules()) == []


def test_the_focus_is_changed_at_the_table(sit):
    player = open_drill(sit())
    assert faint_text(player) == {}
    for name in ("Pairs", "Soft", "Hard"):
        assert cell_shown(player.click(name))[1].kind == name.lower()
    assert player.sees("Hard totals") and player.sees("Hand 1 of 20")


@pytest.mark.slow
@pytest.mark.parametrize("already_open", [False, True])
def test_progress_leads_to_the_weakest_hands(sit, already_open):
    fill([one_round(rules(), "10 6 8 10 K", "bet 100, hit")])
    player = open_drill(sit()) if already_open else sit()
    player.click("Learn", "Progress...", "Drill my weakest hands").think()
    dealt = [cell_of(answer(player, rightly=True).view) for _ in range(4)]
    assert (Total(6), Row("hard", 18)) in dealt and player.has_seen("mistakes with this hand")
    assert player.press("escape").scene == "Betting"


def test_the_summary_says_why_answers_are_not_kept(sit, home, monkeypatch):
    monkeypatch.setattr(drill_set, "SET_LENGTH", 1)
    player = open_drill(sit())
    player.context.change(journal=False)
    answer(player, rightly=True)
    assert player.wait().sees("not kept: the journal is off.")
    assert not list(home.glob("practice-*"))
    player.context.change(journal=True)
    (home / "practice-drill.jsonl").mkdir()
    answer(player.press("return"), rightly=True)
    assert player.wait().sees("not kept: the system says")
    assert player.has_seen("Your answers cannot be kept")
