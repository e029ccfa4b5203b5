"""The ledger in words for a beginner."""

from game.coach.ledger import Ledger
from game.money import dollars


def ledger_parts(ledger: Ledger) -> list[tuple[str, str, int]]:
    """Each figure, with a label and a few words on what it is."""
    return [
        ("Result", "won or lost", ledger.net),
        ("Expected", "with average luck", ledger.table),
        ("Decisions", "against the chart", ledger.decisions),
        ("Luck", "all the rest", ledger.luck),
    ]


def ledger_words(ledger: Ledger) -> str:
    def part(cents: int, gain: str, loss: str, neither: str) -> str:
        return (gain if cents > 0 else loss).format(dollars(abs(cents))) if cents else neither

    return (
        f"You are {part(ledger.net, 'up {}', 'down {}', 'even')}. "
        "With average luck, these bets played by the chart would have "
        f"{part(ledger.table, 'won {}', 'lost {}', 'broken even')}. "
        f"Your decisions {part(ledger.decisions, 'gained {}', 'cost {}', 'cost nothing')}, and "
        f"{part(ledger.luck, 'good luck gave {}', 'bad luck cost {}', 'luck played no part')}."
    )
