"""The tally of this game, and the ledger: the table, the decisions and luck."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from pygame import FRect

from game import View
from game.coach.ledger import Ledger
from game.money import DOLLAR, dollars, signed
from game.rules import Ties
from game.statistics import Statistics as Tally
from game.store.queries import Account, Rounds
from game.words.ledger import ledger_parts, ledger_words
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.core.journal_query import JournalQuery, still_valuing
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from sprites.panels.graph import draw_graph, thinned
from sprites.table import layout
from sprites.widgets import Chooser, Controls

_BOX = centred(1320, 690)
_FIGURES, _STORY = FRect(200, 283, 370, 480), FRect(630, 283, 770, 480)
_SCOPE = FRect(1000, 283, 400, 46)


class _Story(NamedTuple):
    ledger: Ledger
    rounds: int
    points: tuple[float, ...]


_NOTHING = _Story(Ledger(0, 0, 0, 0), 0, (0,))


def _thin(account: Account) -> _Story:
    return _Story(account.ledger, len(account.balances) - 1, thinned(account.balances))


def _graphed(rounds: Rounds, journal: Connection) -> _Story:
    return _thin(rounds.account(journal))


def _figures(tally: Tally | None, with_pushes: bool) -> list[tuple[str, str]]:
    """None is a tally that is still being made."""
    known = tally or Tally()
    figures = [
        ("Hands won", f"{known.won:,}"),
        ("Hands lost", f"{known.lost:,}"),
        *([("Hands pushed", f"{known.pushed:,}")] if with_pushes or known.pushed else []),
        ("Total hands played", f"{known.played:,}"),
        ("Largest payoff", dollars(known.largest_payoff)),
        ("Largest loss", dollars(known.largest_loss)),
    ]
    return [(label, "..." if tally is None else figure) for label, figure in figures]


class Statistics(Dialog):
    def __init__(self, context: Context, name: str, view: View) -> None:
        super().__init__(context, "Statistics", _BOX)
        self._view, self._starting_cash = view, view.rules.starting_cash * DOLLAR
        scopes = {False: "This game", True: f"All of {name}’s games"}
        self._all_games = Chooser(_SCOPE, scopes, False)
        self._journal = JournalQuery(context, partial(_graphed, Rounds(name)), _NOTHING)
        self._tally = JournalQuery(context, Rounds(name).statistics, Tally())
        self.controls = Controls([self._all_games, self.close_button()])

    def refresh(self) -> None:
        self._journal.update()
        self._tally.update()

    def draw_content(self, canvas: Canvas) -> None:
        self._draw_figures(canvas, _FIGURES)
        if self._all_games.value:
            title, found = "Net by round", self._journal.found
        else:
            title, found = "Cash by round", _thin(self.context.log.this_game(self._starting_cash))
        canvas.text(title, theme.LABEL, (_STORY.left, _STORY.top + 24), LEFT)
        graph = FRect(_STORY.left, _STORY.top + 60, _STORY.width, 226)
        if found is None:
            draw_graph(canvas, graph, (), 0, ("Reading the journal...", ""))
            return
        ledger, rounds, points = found
        ends = ("Start", f"Round {rounds:,}") if rounds else ("No rounds yet.", "")
        draw_graph(canvas, graph, points, points[0], ends)
        _draw_ledger(canvas, ledger, FRect(_STORY.left, graph.bottom + 18, _STORY.width, 70))
        words = ledger_words(ledger) if rounds > ledger.waiting else ""
        words = f"{words} {still_valuing(ledger.waiting)}"
        at = _STORY.centerx, graph.bottom + 132
        canvas.paragraph(words, theme.BODY.sized(20), at, _STORY.width, CENTRE)

    def _draw_figures(self, canvas: Canvas, box: FRect) -> None:
        lifetime = self._all_games.value
        tally = self._tally.found if lifetime else self._view.statistics
        figures = _figures(tally, self._view.rules.ties is Ties.PUSH)
        title = "All games" if lifetime else "This game"
        canvas.text(title, theme.LABEL, (box.left, box.top + 24), LEFT)
        step = (box.height - 60) / len(figures)
        for row, (label, figure) in enumerate(figures):
            y = box.top + 60 + step * (row + 0.5)
            canvas.fill("#34455A", FRect(box.left, y - step / 2, box.width, 1))
            canvas.text(label, theme.BODY, (box.left, y), LEFT)
            canvas.text(figure, theme.FIGURE.sized(32), (box.right, y), RIGHT, 180)


def _draw_ledger(canvas: Canvas, ledger: Ledger, box: FRect) -> None:
    cells = zip(ledger_parts(ledger), layout.row(box, 4, 24), ("=", "+", "+", ""), strict=True)
    for (label, meaning, cents), cell, sign in cells:
        canvas.text(label, theme.LABEL, (cell.centerx, cell.top + 8))
        figure = theme.FIGURE.sized(32).tinted(theme.gain_or_loss(cents))
        canvas.text(signed(cents), figure, (cell.centerx, cell.top + 40), width=cell.width)
        canvas.text(meaning, theme.NOTE.sized(18), (cell.centerx, cell.top + 70))
        canvas.text(sign, theme.NOTE.sized(26), (cell.right + 12, cell.top + 40))
