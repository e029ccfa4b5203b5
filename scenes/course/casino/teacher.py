"""This module teaches and tests the step that prepares a student for a real casino."""

from functools import partial

from game import Rules
from game.course.casino import costs, words
from game.course.casino.paper import paper
from game.course.casino.question_words import on_signals
from game.course.steps import Step
from game.course.words import step_title
from game.legality import table_moves
from game.money import signed
from game.odds.cache import analysis_of
from scenes.core.jobs import Job
from scenes.course.casino.pictures import ChipColours, HandSignal, SideBetHands
from scenes.course.casino.questions import on_screen, signal_to_try
from scenes.course.exam import take_test
from scenes.course.illustrations import Bar, Bars, Lines
from scenes.course.lesson import Lesson, LessonPage
from scenes.course.student import Student
from scenes.quiz.listed import ListedQuiz


def lesson(student: Student, step: Step) -> Lesson:
    """Return the lesson, whose figures are for the student's table at its minimum bet."""
    rules = student.rules
    edge = analysis_of(rules).edge
    pages = [
        _buying_in(),
        _signals(student),
        _the_felt(rules, edge),
        _side_bets(rules, edge),
        _loss_limit(rules, edge),
    ]
    return Lesson(pages, words.TASK, words.worth(rules))


def begin_test(student: Student, step: Step) -> None:
    """Begin a try at the test, with questions that are drawn afresh."""
    context, rules = student.context, student.rules
    questions = [partial(on_screen, student, item) for item in paper(rules, context.practice_rng)]
    quiz = ListedQuiz(context, student.current, step_title(step, rules), Job.finished(questions))
    take_test(student, step, quiz)


def _money_bar(label: str, cents: float) -> Bar:
    return Bar(label, cents, signed(words.about(cents)))


def _buying_in() -> LessonPage:
    steps = Lines(*words.BUYING_IN_STEPS, [(line, "") for line in words.BUYING_IN_LINES])
    return LessonPage(*words.BUYING_IN, [steps, ChipColours()], words.BUYING_IN_NOTE)


def _signals(student: Student) -> LessonPage:
    rules = student.rules
    pictures = [HandSignal(move) for move in words.SIGNALS if move in table_moves(rules)]
    try_it = [partial(signal_to_try, student, question) for question in on_signals(rules)]
    return LessonPage(*words.signals(rules), pictures, words.signals_note(rules), try_it)


def _the_felt(rules: Rules, edge: float) -> LessonPage:
    by_size = {
        float(pays): pays for pays in (rules.blackjack_pays, costs.FULL_PAY, costs.SHORT_PAY)
    }
    compared = sorted(by_size.values(), key=float, reverse=True)
    bars = [
        _money_bar(words.pay_label(pays), costs.hourly_result(rules, edge, pays))
        for pays in compared
    ]
    good = [place for place, pays in enumerate(compared) if costs.pays_in_full(pays)]
    poor = [place for place in range(len(compared)) if place not in good]
    pictures = [
        Lines(
            *words.THIS_TABLE,
            words.sign_lines(rules),
            [0] * costs.pays_in_full(rules.blackjack_pays),
        ),
        Bars(*words.an_hour(rules), bars, good, poor),
    ]
    return LessonPage(*words.the_felt(rules), pictures, words.felt_note(rules))


def _side_bets(rules: Rules, edge: float) -> LessonPage:
    lines = [(words.MAIN_GAME, words.edge_figure(edge)), *words.side_bet_lines(rules)]
    pictures = [SideBetHands(), Lines(*words.edges(rules), lines, lit=[0])]
    return LessonPage(*words.SIDE_BETS_PAGE, pictures, words.SIDE_BETS_NOTE)


def _loss_limit(rules: Rules, edge: float) -> LessonPage:
    results = costs.visit_results(rules, edge)
    pictures = [
        Bars(
            *words.a_visit(rules), list(map(_money_bar, words.VISIT_LABELS, results)), (), poor=[0]
        ),
        Lines(*words.KEEPING_A_LIMIT, [(line, "") for line in words.LIMIT_LINES]),
    ]
    return LessonPage(*words.loss_limit(edge), pictures, words.limit_note(results.bad))
