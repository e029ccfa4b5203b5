"""This module puts a game's story, its ledger, its report and a player's records into English."""

from typing import NamedTuple

from game.coach.standard import ErrorKind
from game.money import dollars
from game.review.ledger import Ledger
from game.review.records import Records
from game.review.report import Mistakes, SkillTotals
from game.review.story import Story
from game.text import counted

#: Luck that is better or worse than in at least this share of games gets these words.
_RARITIES = (
    (0.99, "99 games in 100"),
    (0.95, "19 games in 20"),
    (0.9, "9 games in 10"),
    (0.8, "4 games in 5"),
    (2 / 3, "2 games in 3"),
)
#: The name of each kind of decision, and what it is.
_SKILLS = {
    ErrorKind.PLAY: ("Playing", "Your moves, such as whether to hit or stand."),
    ErrorKind.INDEX: ("Index plays", "Moves that change with the count, and insurance."),
    ErrorKind.BET: ("Betting", "Betting what you planned for each count."),
    ErrorKind.COUNT: ("Counting", "Your answers when the dealer asked for the count."),
}
#: For a player who does not count, this is the only decision of the kind `index`.
_INSURANCE = ("Insurance", "The side bet that is offered when the dealer shows an ace.")
#: These explain the kinds of error that can be made at no cost.
_ABOUT_COST = {
    ErrorKind.BET: "A bet that is too large at a good count costs risk, not money.",
    ErrorKind.COUNT: "A wrong count costs you through the bets and moves that follow.",
}
#: This explains the cost of a mistake.
ABOUT_COSTS = (
    "A mistake costs what it loses on average, compared with the right choice. "
    "It is a mistake even if you won the hand."
)


def decisions_words(story: Story) -> str:
    """Return a line that says how many of the game's decisions were right."""
    return score_words(story.mistakes) if story.is_valued else "Going over your decisions..."


def score_words(mistakes: Mistakes) -> str:
    """Return a line that says how many of the decisions in a report were right."""
    made, wrong, _ = mistakes.total
    if not made:
        return "You had no decisions to make"
    return f"You got {made - wrong:,} of {counted(made, 'decision')} right"


def cost_words(mistakes: Mistakes) -> str:
    """Return a sentence on what the errors in a report cost, or "" if nothing was decided."""
    made, wrong, cost = mistakes.total
    if not wrong:
        return "You made no mistakes." if made else ""
    yours, in_all = ("your mistake", "") if wrong == 1 else (f"your {wrong:,} mistakes", " in all")
    return f"With average luck, {yours} cost {dollars(int(cost)) if cost else 'no money'}{in_all}."


class SkillRow(NamedTuple):
    """A skill row is one kind of decision in a report, in words."""

    name: str
    #: This says what the decisions are or, where a cost needs explaining, why it is so low.
    note: str
    totals: SkillTotals
    #: This is what the errors cost, or a dash for a kind that has no price of its own.
    cost: str

    @property
    def score(self) -> str:
        """Return how many were right, such as "6 of 8"."""
        return f"{self.totals.decisions - self.totals.errors:,} of {self.totals.decisions:,}"


def skill_rows(mistakes: Mistakes) -> list[SkillRow]:
    """Return a row for each kind of decision that came up."""
    rows = []
    for kind, totals in mistakes.report.items():
        is_insurance = kind is ErrorKind.INDEX and not mistakes.has_counted
        name, note = _INSURANCE if is_insurance else _SKILLS[kind]
        note = _ABOUT_COST.get(kind, note) if totals.errors else note
        cost = "–" if kind is ErrorKind.COUNT else dollars(round(totals.cost))
        if totals.decisions:
            rows.append(SkillRow(name, note, totals, cost))
    return rows


def luck_words(story: Story) -> str:
    """Return a sentence on how lucky the game was, or "" if it is too soon to say."""
    if (rank := story.luck_rank) is None or not story.is_valued:
        return ""
    games = next((words for least, words in _RARITIES if max(rank, 1 - rank) >= least), None)
    if games is None:
        return "Your luck was about average."
    luck, others = ("lucky", "worse") if rank > 0.5 else ("unlucky", "better")
    return f"You were {luck}: {games} go {others} than this one."


def record_figures(records: Records) -> dict[str, tuple[str, str]]:
    """Return each record's label and its figure as text, by its field name in `Records`."""
    return {
        "highest_cash": ("Highest cash", dollars(records.highest_cash)),
        "longest_game": ("Longest game", counted(records.longest_game, "round")),
        "longest_run": ("Most wins in a row", counted(records.longest_run, "win")),
        "biggest_win": ("Biggest win", dollars(records.biggest_win)),
    }


def new_record_words(records: Records, names: list[str]) -> str:
    """Return the notice that announces new records. `names` are their fields in `records`."""
    figures = (record_figures(records)[name] for name in names)
    told = "; ".join(f"{label.lower()}, {figure}" for label, figure in figures)
    return f"{'New records' if len(names) > 1 else 'A new record'} at this table: {told}."


def ledger_parts(ledger: Ledger) -> list[tuple[str, str, int]]:
    """Return a label, a short explanation and the cents for each of the ledger's four figures."""
    return [
        ("Result", "what you won or lost", ledger.net),
        ("The odds", "what such bets usually win or lose", ledger.table),
        ("Your moves", "compared with basic strategy", ledger.decisions),
        ("Luck", "how the cards fell", ledger.luck),
    ]


def ledger_words(ledger: Ledger) -> str:
    """Return a paragraph that explains the result by the table, the decisions and luck."""

    def part(cents: int, gain: str, loss: str, neither: str) -> str:
        return (gain if cents > 0 else loss).format(dollars(abs(cents))) if cents else neither

    return (
        f"You are {part(ledger.net, 'up {}', 'down {}', 'even')}. "
        "With average luck and basic strategy, your bets would have "
        f"{part(ledger.table, 'won {}', 'lost {}', 'broken even')}. "
        f"Your moves {part(ledger.decisions, 'gained {}', 'cost {}', 'cost nothing')}, and "
        f"{part(ledger.luck, 'good luck gave {}', 'bad luck cost {}', 'luck played no part')}."
    )


def real_result_words(net: int) -> str:
    """Return a sentence on what a round made when it was played for cash."""
    result = f"{'won' if net > 0 else 'lost'} {dollars(abs(net))}" if net else "broke even"
    return f"When you played it, you {result}."
