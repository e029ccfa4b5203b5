"""The ledger in a sentence."""

from game.coach.ledger import Ledger
from game.money import dollars


def ledger_words(ledger: Ledger) -> str:
    def part(cents: int, gain: str, loss: str, neither: str) -> str:
        return f"{gain if cents > 0 else loss} {dollars(abs(cents))}" if cents else neither

    return (
        f"{part(ledger.net, 'Up', 'Down', 'Even')}: "
        f"the table {part(ledger.table, 'gave', 'took', 'took nothing')}, "
        f"your play {part(ledger.decisions, 'gained', 'cost', 'cost nothing')}, "
        f"luck {part(ledger.luck, 'gave', 'cost', 'played no part')}."
    )
