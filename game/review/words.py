"""This module puts a game's story, its ledger and a player's records into English."""

from game.money import dollars
from game.review.ledger import Ledger
from game.review.records import Records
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


def decisions_words(story: Story) -> str:
    """Return a line that says how many of the game's decisions were right."""
    right, made = sum(verdict.is_right for verdict in story.verdicts), len(story.verdicts)
    if not story.is_valued:
        return "Going over your decisions..."
    if not made:
        return "You had no decisions to make"
    return f"You got {right:,} of {counted(made, 'decision')} right"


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
        "longest_run": ("Longest winning run", counted(records.longest_run, "win")),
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
        ("Result", "won or lost", ledger.net),
        ("Expected", "with average luck", ledger.table),
        ("Decisions", "against the chart", ledger.decisions),
        ("Luck", "all the rest", ledger.luck),
    ]


def ledger_words(ledger: Ledger) -> str:
    """Return a paragraph that explains the result by the table, the decisions and luck."""

    def part(cents: int, gain: str, loss: str, neither: str) -> str:
        return (gain if cents > 0 else loss).format(dollars(abs(cents))) if cents else neither

    return (
        f"You are {part(ledger.net, 'up {}', 'down {}', 'even')}. "
        "With average luck, these bets played by the chart would have "
        f"{part(ledger.table, 'won {}', 'lost {}', 'broken even')}. "
        f"Your decisions {part(ledger.decisions, 'gained {}', 'cost {}', 'cost nothing')}, and "
        f"{part(ledger.luck, 'good luck gave {}', 'bad luck cost {}', 'luck played no part')}."
    )


def real_result_words(net: int) -> str:
    """Return a sentence on what a round made when it was played for cash."""
    result = f"{'won' if net > 0 else 'lost'} {dollars(abs(net))}" if net else "broke even"
    return f"When you played it, you {result}."
