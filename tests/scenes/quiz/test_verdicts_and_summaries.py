"""How a quiz marks an answer, and how its summary lists the misses."""

import pytest

from game import Bet, Move, Table, built_in, chart_of
from game.cards import parse_cards
from game.drills.strategy_words import to_remember
from scenes.quiz.question import Question
from scenes.quiz.summary import QuizSummary, Way
from sprites.widgets import Button
from tests.support.contrast import faint_text
from tests.support.player import key_for


def missed_one(sit, title):
    player = sit("", "vegas-strip").click("Learn", title).think()
    question = player.context.stack.top.question
    wrong = next(move for move in question.view.legal_moves if move is not question.right_move)
    return player.press(key_for(wrong)).think(), question


@pytest.mark.parametrize("title", ["Strategy drill", "Index drill", "Today’s Ten"])
def test_a_miss_marks_both_moves_and_leaves_one_gold_button(sit, title):
    player, question = missed_one(sit, title)
    assert question.marked_moves == {question.move: False, question.right_move: True}
    assert [button.label for button in player.widgets(Button) if button.gold] == ["Next"]
    assert faint_text(player) == {}


def test_a_drills_verdict_is_in_large_type(sit):
    player, question = missed_one(sit, "Strategy drill")
    assert player.sees(f"You: {question.move.title()} Best: {question.right_move.title()}")
    lines = player.context.canvas.captions
    rule = next(line for line in lines if line.text.startswith(question.recap[:12]))
    assert rule.style.size >= 30 and lines[lines.index(rule) + 1].style.size >= 22


class Missed(Question):
    right = False

    def __init__(self, recap):
        self._recap = recap

    @property
    def recap(self):
        return self._recap


@pytest.mark.parametrize("padding", ["", "It takes more than one line to say. " * 4])
def test_every_miss_can_be_read_in_full(sit, padding):
    player, recaps = sit(), [f"{padding}This is miss {number}." for number in range(20)]
    asked, ways = list(map(Missed, recaps)), [Way("Back", print)]
    player.context.stack.push(QuizSummary(player.context, "Test", asked, ("Not yet", ""), ways))
    assert player.think().sees("Page 1 of")
    player.press(*["page down"] * 10)
    assert all(map(player.has_seen, recaps))


def test_a_recap_says_why_a_hand_is_not_doubled():
    rules = built_in("vegas-strip")
    table = Table(rules, cards=parse_cards("2S 3S 4S KS 5S", 6))
    table.apply(Bet(2000))
    assert to_remember(table.view, Move.HIT, chart_of(rules)) == "Hit 6 against a 3."
    table.apply(Move.HIT)
    recap = to_remember(table.view, Move.HIT, chart_of(rules))
    assert recap == "Hit 11 against a 3, if it is too late to double."
