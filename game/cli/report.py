"""The `report` command gives the errors in a player's last game, by kind, and what they cost."""

from argparse import Namespace
from contextlib import closing

from game.cli.common import reading_the_journal, report
from game.errors import BadInput
from game.review.report import Mistakes
from game.review.words import ABOUT_COSTS, cost_words, score_words, skill_rows
from game.store.history import History
from game.store.last_game import Games
from game.store.settings import SettingsFile
from game.text import caseless, counted, listed, player_name, printable, quoted

#: A message about an unknown name lists at most this many of the latest players.
_MOST_NAMED = 5


def run(options: Namespace) -> list[str]:
    """Return the report on the last game, as text or JSON."""
    name = None if options.name is None else player_name(options.name)
    with reading_the_journal(), closing(Games()) as games, closing(History()) as history:
        tables = history.labels if options.table is None else history.meant_by(options.table)
        if (last := games.last(name, tables)) is None:
            raise BadInput(_why_no_game(games.players, name, options.table))
        rounds, mistakes = games.report(last, SettingsFile(lambda _: None).load().counting)
    data = {
        "rounds": rounds,
        "errors": {kind: totals.errors for kind, totals in mistakes.report.items()},
        "cost_cents": {kind: round(totals.cost) for kind, totals in mistakes.report.items()},
    }
    played = f"{counted(rounds, 'round')} at {history.labels[last.fields]}"
    heading = f"{printable(last.player)}’s last game: {played}."
    return report(options, data, "\n".join([heading, *_lines(mistakes)]))


def _why_no_game(players: list[str], name: str | None, table: str | None) -> str:
    """Return a sentence on why there is no game to report on."""
    if not players:
        return "There is no game to report on: the journal has no rounds."
    if name and caseless(name) not in map(caseless, players):
        latest = listed([quoted(each) for each in players[:_MOST_NAMED]], "and")
        return f"The journal has no rounds by {quoted(name)}. The latest are by {latest}."
    whose = f" by {quoted(name)}" if name else ""
    return f"The journal has no rounds{whose} at {quoted(table)}."


def _lines(mistakes: Mistakes) -> list[str]:
    """Return the score, and then a table with a row for each kind of decision that came up."""
    summary = f"{score_words(mistakes)}. {cost_words(mistakes)}".strip()
    rows = [(row.name, row.score, row.cost, row.note) for row in skill_rows(mistakes)]
    if not rows:
        return [summary]
    rows.insert(0, ("", "right", "cost", ""))
    names, scores, costs, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    table = [
        f"{name:{names}}  {score:>{scores}}  {cost:>{costs}}  {note}".rstrip()
        for name, score, cost, note in rows
    ]
    return [summary, "", *table, *(["", ABOUT_COSTS] if mistakes.total.errors else [])]
