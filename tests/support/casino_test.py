"""Scripted students for the casino test, who each have one fault or none."""

from functools import cache
from random import Random

from game import Bet, Move, chart_of
from game.counting.at_table import count
from game.counting.choices import Counting
from game.counting.count import Count
from game.course.casino_test.conditions import Conditions
from game.course.casino_test.marking import mark_round
from game.course.casino_test.proctor import Proctor
from game.course.casino_test.report import report_on
from game.course.casino_test.shoes import pick_shoes
from game.course.sound_plan import made_sound
from game.planner.estimate import Estimate
from game.planner.plan import first_plan


def sound_plan(rules, system=None):
    plan = first_plan(rules, Counting(), None, counts=True)
    return made_sound(plan.with_system(system, rules) if system else plan, rules)


class Perfect:
    def __init__(self, conditions):
        self.conditions, self.counting = conditions, conditions.counting

    def count(self, view):
        return count(view, self.counting.system)

    def answer(self, view):
        return self.count(view).running

    def hear(self, answer):
        """Take the dealer's reply."""

    def bet(self, view):
        number = self.count(view).to_act_on
        cents = self.counting.bet(view, number, self.conditions.party.people).cents
        return Bet(cents) if cents else Move.SIT_OUT

    def move(self, view):
        return self.counting.call(view, self.count(view).to_act_on).move

    def choose(self, view):
        return self.bet(view) if Move.BET in view.legal_moves else self.move(view)


class FlatBettor(Perfect):
    def bet(self, view):
        is_first = view.seat == self.conditions.party.people[0]
        return Bet(self.counting.ramp.smallest) if is_first else Move.SIT_OUT


class NeverDeparts(Perfect):
    def move(self, view):
        return chart_of(view.rules).move(view.glance)


class AnswersZero(Perfect):
    def answer(self, view):
        return 0


class TimidWithSmallHands(Perfect):
    """Stands on 8 or less, and on soft 17 or less."""

    def move(self, view):
        move, hand = super().move(view), view.live_hands[0]
        is_small = hand.total <= (17 if hand.soft else 8)
        return Move.STAND if is_small and move is Move.HIT else move


class SlipsOnce(Perfect):
    """Adds 9 to the count just after the first answer, and acts on that until put right."""

    slip, has_slipped = 0, False

    def count(self, view):
        truth = super().count(view)
        return Count(truth.running + self.slip, truth.unseen, truth.imbalance)

    def hear(self, answer):
        self.slip, self.has_slipped = 0 if self.has_slipped else 9, True


def proctor_for(rules, plan, seed):
    rng = Random(seed)
    conditions = Conditions.of("Ada", rules, plan, rng)
    return Proctor(conditions, pick_shoes(conditions, rng), rng)


def play_through(proctor, kind):
    """Have a student of this kind play the whole test."""
    table, party, student = proctor.table, proctor.conditions.party, kind(proctor.conditions)
    chart = chart_of(proctor.conditions.rules)
    while not (proctor.sheets and proctor.is_over):
        proctor.watch(table.start_round())
        sheet = None
        while not sheet:
            view = table.view
            is_own = view.seat in party.people
            if is_own and Move.BET in view.legal_moves and proctor.asks_for_count:
                student.hear(proctor.take_answer(student.answer(view)))
            move = student.choose(view) if is_own else party.stand_ins[view.seat](view, chart)
            sheet = proctor.watch(table.apply(move), move)
    return proctor


@cache
def ordinary_rounds(rules, counting):
    estimate = Estimate(rules, counting)
    estimate.sharpen()
    return estimate.tally


def report_of(proctor):
    conditions = proctor.conditions
    marks = [each for sheet in proctor.sheets for each in mark_round(sheet, conditions)]
    ordinary = ordinary_rounds(conditions.rules, conditions.counting)
    return report_on(marks, conditions, ordinary, is_cut_short=proctor.is_cut_short)
