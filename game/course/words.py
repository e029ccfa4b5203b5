"""This module has the names of the course's steps, and its words on a student's progress."""

from game.course.progress import StepRecord, next_step
from game.course.steps import PASS_MARKS, Step
from game.rules import Rules
from game.text import counted

#: Each part's title, and the line under it.
BASIC_STRATEGY_HEADING = "Basic strategy", "Learn the best move for every hand."
COUNTING_HEADING = "Counting (optional)", "You can play well without this part."
#: This stands in for the counting part at a table that has none.
NO_COUNTING = "This table shuffles too often for counting to be of any use."
#: The message for a request for the course at a house game.
NOT_A_CASINO = "The course is for a casino table, such as vegas-strip, and {} is a house game."

#: The label of the map's choice of tables.
TABLE_CHOICE = "Rules to learn"
#: A lesson shows this if it uses a term of the glossary. The glossary's key fills the gap.
DOTTED_WORDS = "Point at a dotted word to see what it means, or press {}."
DOTTED_WORDS_ON_A_CONTROLLER = "Press {} to see what the dotted words mean."

#: The title of the review of earlier days' misses, and the note under each of its questions.
REVIEW = "Review"
WHY_REVIEWED = "You missed this on an earlier day. A few right answers, days apart, make it stick."

#: Each step's title, and a sentence on what it teaches.
_STEPS = {
    Step.GAME: ("The game", "Learn the cards and the aim, and play three hands."),
    Step.HIT_STAND: ("Hit or stand", "Learn when to take a card, and why the dealer’s matters."),
    Step.DOUBLE: ("Doubling", "Learn when to double your bet for one more card."),
    Step.SPLIT: ("Splitting", "Learn which pairs to turn into two hands."),
    Step.SOFT: ("Soft hands", "Learn to play an ace that counts as 11."),
    Step.SURRENDER: ("Surrender and insurance", "Learn when to give up, and what to say no to."),
    Step.CASINO: ("At the casino", "Learn hand signals, 6:5 tables and side bets."),
    Step.TEST: ("Test", "Play 50 hands from the whole chart, against the clock."),
    Step.RUNNING: ("Running count", "Keep one number as the cards go by."),
    Step.DECKS: ("Decks left", "Judge how much of the shoe is left, by eye."),
    Step.TRUE: ("True count", "Divide the running count by the decks left."),
    Step.BETTING: ("Betting", "Bet more when the count is on your side."),
    Step.INDICES: ("Index plays", "Learn the few moves that change with the count."),
    Step.CASINO_TEST: ("Casino test", "Do it all at a full table, and find out if you are ready."),
}


def step_title(step: Step, rules: Rules) -> str:
    """Return a step's title, such as "Doubling". It names nothing that the table lacks."""
    if step is Step.SURRENDER and not (rules.surrender and rules.insurance):
        return "Surrender" if rules.surrender else "Insurance"
    return _STEPS[step][0]


def step_note(step: Step, rules: Rules) -> str:
    """Return a sentence on what a step teaches."""
    if step is Step.SURRENDER and not (rules.surrender and rules.insurance):
        return "Learn when to give up a hand." if rules.surrender else "Learn why to say no to it."
    return _STEPS[step][1]


def ways_to_the_test(step: Step) -> tuple[str, str]:
    """Return the labels of a lesson's last button, and of the one that skips its pages."""
    place = "the table" if step is Step.GAME else "the test"
    return f"To {place}", f"Skip to {place}"


def play_label(rules: Rules) -> str:
    """Return the label of the button that leads from the map to real play."""
    return f"Play at {rules.name}"


def moving(old: Rules, new: Rules) -> tuple[str, str, str]:
    """Return the title, the warning and the button that ask before a game ends for a `new` one."""
    warning = f"Your game at {old.name} ends here. The cash and the cards start afresh."
    return f"Move to {new.name}?", warning, "Move"


def standing(record: StepRecord) -> str:
    """Return how a student stands in a step: "Passed", "Best: 14 of 20" or "Test not taken"."""
    if record.is_passed:
        return "Passed, untimed" if record.is_untimed else "Passed"
    if record.best is None:
        return "Hands not played" if record.step is Step.GAME else "Test not taken"
    return f"Best: {record.best} of {PASS_MARKS[record.step].out_of}"


def door_line(records: dict[Step, StepRecord], rules: Rules) -> str:
    """Return the line on the first screen that says where a student is in the course."""
    if not any(record.tries for record in records.values()):
        return "Start with the rules"
    step = next_step(records)
    return f"Next: {step_title(step, rules)}" if step else "Every step passed"


def no_such_step(step: Step, rules: Rules) -> str:
    """Return the notice for a step that a table or a counting system has no use for."""
    return f"Your course at {rules.name} has no use for the step “{step_title(step, rules)}”."


def strip_aside(due: int, *, is_kept: bool, is_new: bool) -> str:
    """Return the line under the readiness line, given how many hands are `due` for review."""
    if due:
        return f"Continue starts with a short review of {counted(due, 'hand')} that you missed."
    if not is_kept:
        return "The journal is off, so your progress lasts only until you quit."
    return f"New to blackjack? Leave “{TABLE_CHOICE}” as it is, and press Continue." * is_new


def after_review(misses: int) -> tuple[str, str]:
    """Return the headline and the sentence that end a review with this many misses."""
    if misses:
        return "Nearly there", "What you missed will come back tomorrow."
    return "All remembered", "Each comes back less often, until it is learned."


def verdict(step: Step, right: int, *, is_timed: bool) -> tuple[str, str]:
    """Return the headline and the sentence that end a try with this many right answers."""
    mark = PASS_MARKS[step]
    if right < mark.right:
        return "Not yet", f"You got {right} of {mark.out_of} right, and need {mark.right} to pass."
    return "Passed" if is_timed else "Passed, untimed", f"You got {right} of {mark.out_of} right."
