"""This module puts the casino test's report into words."""

from typing import NamedTuple

from game.coach.advice import Advice, BetAdvice
from game.coach.standard import ErrorKind
from game.coach.words import Explanation, explain_bet, rule
from game.counting.at_table import count
from game.counting.bet_words import bet_order
from game.counting.systems import System
from game.counting.words import count_text
from game.course.casino_test.conditions import SECONDS_TO_DECIDE
from game.course.casino_test.marking import MarkedDecision
from game.course.casino_test.proctor import CountAnswer, TakenDecision
from game.course.casino_test.report import CasinoReport, SkillMark
from game.course.casino_test.words import SKILLS
from game.money import DOLLAR, dollars
from game.moves import Move, cents_of
from game.rules import Rules
from game.text import capitalised, counted

COLUMNS = "Skill", "You got right", "Pass mark", "What it costs an hour"
NO_ERRORS = "Every bet, every move and every count was right."
NO_ERRORS_NOTE = (
    "A casino is louder and more tiring than this. Bet only what you can afford to lose."
)
_ERRORS_HEADINGS = (
    "No errors",
    "Your only error",
    "Your two errors",
    "Your three costliest errors",
)
_DID = {
    Move.HIT: "hit",
    Move.STAND: "stood",
    Move.DOUBLE: "doubled",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrendered",
    Move.INSURE: "insured",
    Move.DECLINE: "said no",
}
_LATE = f"You took over {SECONDS_TO_DECIDE} seconds."


class ErrorWords(NamedTuple):
    """These words tell one error in the report."""

    #: What was right, and what the student did.
    rule: str
    did: str
    #: What it cost on average, and a few words under that.
    price: str
    note: str


def headline(report: CasinoReport) -> list[str]:
    """Return the headline in pieces. Every second one is an amount of money."""
    perfect, own = report.perfect_win, report.own_win
    opening = "Perfect play wins about " if perfect >= 0 else "Even perfect play loses about "
    pieces = [opening, dollars(abs(perfect))]
    if report.is_ready and not report.costliest:
        return [*pieces, " an hour here, and yours was perfect."]
    if own == perfect:
        return [*pieces, " an hour here, and so does yours."]
    verb = "wins" if own > 0 else "loses"
    ending = [f"{verb} ", dollars(abs(own)), "."] if own else ["breaks even."]
    return [*pieces, f" an hour here; yours {ending[0]}", *ending[1:]]


def summary(report: CasinoReport, rules: Rules) -> str:
    """Return the sentence on what was played."""
    rounds = counted(report.rounds, "round")
    if report.is_cut_short:
        return (
            f"The test ended after {rounds}, because your bets left too little cash for your plan."
        )
    played = f"You played {counted(report.shoes, 'shoe')} at {rules.name}: {rounds}"
    if not report.bets:
        return f"{played}, and sat them all out."
    least, most = dollars(report.bets[0]), dollars(report.bets[-1])
    bets = f"every bet {least}" if least == most else f"bets from {least} to {most}"
    return f"{played}, with {bets}. Costs are scaled to an ordinary hour."


def risk(report: CasinoReport) -> str:
    """Return the sentence on how little an hour's average says."""
    swing = dollars(int(float(f"{max(DOLLAR, report.swing):.2g}")))
    if report.perfect_win <= 0:
        return f"No skill makes this plan win here, and one hour in three swings by over {swing}."
    return f"Luck is far larger: one hour in three ends over {swing} above or below that."


def verdict(report: CasinoReport, *, is_timed: bool) -> tuple[str, str]:
    """Return the line above the verdict, and the verdict."""
    if not report.is_ready:
        return "Are you ready?", "Not yet"
    return "Are you ready?" if is_timed else "Untimed", "Ready"


def score(skill: SkillMark) -> tuple[str, str]:
    """Return how many were right and how many had to be."""
    if not skill.asked:
        return "None came up" if skill.has_passed else "Not tested", ""
    return f"{skill.right} of {skill.asked}", str(skill.needed)


def cost(skill: SkillMark) -> tuple[str, str]:
    """Return what a skill's errors cost in an hour, and a note if the figure alone misleads."""
    if skill.rounded_cost or skill.right == skill.asked:
        return dollars(skill.rounded_cost), ""
    if skill.cost:
        return dollars(0), "Less than 50¢"
    if skill.late == skill.asked - skill.right:
        return dollars(0), "No money, but too slow"
    notes = {ErrorKind.BET: "No money, but it is risky", ErrorKind.COUNT: "It changed no decision"}
    return dollars(0), notes.get(skill.kind, "Nothing, this time")


def errors_heading(report: CasinoReport) -> str:
    return _ERRORS_HEADINGS[len(report.costliest)]


def practise_label(kind: ErrorKind) -> str:
    return f"Practise {SKILLS[kind].lower()}"


def error_words(error: MarkedDecision, system: System) -> ErrorWords:
    """Return the words for one of the report's errors."""
    decision, advice = error.decision, error.advice
    if isinstance(decision, CountAnswer):
        return ErrorWords(*_on_answer(decision), "Too slow" if decision.is_close else "A miss", "")
    if isinstance(advice, Advice):
        words = _on_move(advice, decision, system)
    else:
        words = _on_bet(advice, decision)
    if error.verdict.cost:
        words = words._replace(price=dollars(max(1, round(error.verdict.cost))))
    elif decision.is_late:
        words = words._replace(did=_LATE, price="Too slow", note="")
    return words._replace(note="from a lost count") if error.follows_miscount else words


def _on_answer(answer: CountAnswer) -> tuple[str, str]:
    did = "You gave no answer." if answer.said is None else f"You said {count_text(answer.said)}."
    return f"The running count was {count_text(answer.running)}.", _LATE if answer.is_close else did


def _on_move(advice: Advice, decision: TakenDecision, system: System) -> ErrorWords:
    view, move = advice.view, decision.choice
    assert isinstance(move, Move)
    did = f"You {_DID[move]}, but the chart says {advice.advised}."
    if advice.counted or Move.INSURE in view.legal_moves:
        number = count_text(count(view, system).to_act_on)
        did = f"You {_DID[move]}, at a {system.count_name} of {number}."
    bet = f"on a bet of {dollars(view.live_hands[0].bet)}"
    return ErrorWords(rule(view, advice.advised), did, dollars(0), bet)


def _on_bet(advice: BetAdvice | None, decision: TakenDecision) -> ErrorWords:
    cents = cents_of(decision.choice)
    if not advice:
        return ErrorWords("Bet in good time.", _LATE, dollars(0), "")
    order = f"{capitalised(bet_order(advice.wanted))}."
    did = "You left a hand out." if advice.wanted.hands > 1 else "You sat out."
    adds_risk = cents > advice.wanted.cents and advice.edge > 0
    price, note = ("Risk", "but no cost") if adds_risk else (dollars(0), "on average")
    return ErrorWords(order, f"You bet {dollars(cents)}." if cents else did, price, note)


def moment_explanation(error: MarkedDecision, system: System) -> Explanation:
    """Return what a review says of a wrong bet or answer, or of a decision that came too late."""
    decision, words = error.decision, error_words(error, system)
    if isinstance(error.advice, BetAdvice) and isinstance(decision, TakenDecision):
        explanation = explain_bet(error.advice, cents_of(decision.choice))
        late = f" {_LATE}" if decision.is_late else ""
        return explanation._replace(reason=explanation.reason + late)
    return Explanation(words.rule, words.did)
