"""This module has what every lesson and test knows: who is learning, where, and the ways on."""

from collections.abc import Callable
from typing import NamedTuple

from game import Rules
from game.counting.choices import Counting
from game.course.progress import Try
from game.course.sound_plan import made_sound, with_enough_bankroll
from game.course.steps import Step, steps_for
from game.planner.plan import Plan
from game.recorder import new_game_id
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.course.log import CourseLog
from scenes.journal.plans import Plans


class Ways(NamedTuple):
    """These are the ways from one screen of the course to another."""

    #: Go to the map of the steps.
    show_map: Callable[[], None]
    #: Open a step's lesson at its first page.
    open_lesson: Callable[[Step], None]
    #: Open a step's lesson over the present screen, to which Back then leads.
    visit_lesson: Callable[[Step], None]
    #: Begin a try at a step's test.
    begin_test: Callable[[Step], None]


class Student:
    """A student takes the course for the table of `current`, whose cash is any real game's.

    Its attributes do not change, so a background job may read them.
    """

    def __init__(self, context: Context, current: CurrentGame, ways: Ways) -> None:
        self.context, self.current, self.ways = context, current, ways
        self.name: str = current.name
        self.rules: Rules = current.rules
        own = context.service(Plans).plan(self.name, self.rules)
        #: Their plan for the table, with sound bets and index plays if they have chosen none.
        self.plan: Plan = made_sound(own, self.rules)
        if self.plan != own and not context.service(Plans).has_any(self.name):
            self.plan = with_enough_bankroll(self.plan)
        self.counting: Counting = self.plan.counting
        #: Whether the bets or the index plays of that plan are the course's, and not their own.
        self.is_plan_given = self.plan != own

    def keep_plan(self) -> None:
        """Make a plan that the course has given the student's own, so the planner has it too."""
        if self.is_plan_given:
            self.context.service(Plans).save(self.name, self.rules, self.plan)

    def step_after(self, step: Step) -> Step | None:
        """Return the step that follows `step` in this student's course, or None after the last."""
        steps = steps_for(self.rules, self.counting.system)
        return next(iter(steps[steps.index(step) + 1 :]), None)

    def begin_try(self, step: Step, *, is_timed: bool = True) -> Try:
        """Record that a try has begun, and return it. `is_timed` is False with a clock off."""
        begun = Try(new_game_id(), self.rules, self.counting.system.key, step, is_timed)
        self.note_try(begun)
        return begun

    def note_try(self, so_far: Try) -> None:
        """Record how a try stands."""
        self.context.service(CourseLog).note(self.name, so_far)
