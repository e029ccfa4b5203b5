"""The tally of hands, the ledger, the story of this game and the player's records."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from pygame import FRect

from game.money import dollars, signed
from game.review.ledger import Ledger
from game.review.words import ledger_parts, ledger_words, record_figures
from game.rules import Ties
from game.statistics import Statistics
from game.store.queries import Rounds
from scenes.core.context import Context
from scenes.core.dialog import Dialog, centred
from scenes.journal.query import JournalQuery, still_valuing
from scenes.play.review_button import OpenReview, ReviewButton
from scenes.play.session import Session
from sprites.paint import theme
from sprites.paint.canvas import CENTRE, LEFT, RIGHT, Canvas
from sprites.panels.graph import draw_graph, thinned
from sprites.panels.story_panel import draw_how_played
from sprites.table import layout
from sprites.widgets import Chooser, Controls

_BOX = centred(1500, 720)
_FIGURES = FRect(100, 298, 310, 474)
_RECORDS = FRect(1140, 298, 360, 226)
_GRAPH = FRect(450, 334, 650, 220)
_SCOPE = FRect(740, 276, 360, 46)
_PLAYED = FRect(1140, 560, 360, 160)
_REVIEW = FRect(1140, 728, 360, 46)


class _Money(NamedTuple):
    ledger: Ledger
    rounds: int
    points: tuple[float, ...]


def _of_all_games(rounds: Rounds, journal: Connection) -> _Money:
    ledger, balances = rounds.account(journal)
    return _Money(ledger, len(balances) - 1, thinned(balances))


def _figures(tally: Statistics | None, with_pushes: bool) -> list[tuple[str, str]]:
    """None is a tally that is still being made."""
    known = tally or Statistics()
    figures = [
        ("Hands won", f"{known.won:,}"),
        ("Hands lost", f"{known.lost:,}"),
        *([("Hands pushed", f"{known.pushed:,}")] if with_pushes or known.pushed else []),
        ("Total hands played", f"{known.played:,}"),
        ("Largest payoff", dollars(known.largest_payoff)),
        ("Largest loss", dollars(known.largest_loss)),
    ]
    return [(label, "..." if tally is None else figure) for label, figure in figures]


class StatisticsDialog(Dialog):
    def __init__(self, context: Context, session: Session, review: OpenReview) -> None:
        super().__init__(context, "Statistics", _BOX)
        self._session, self._story, rounds = session, session.story, Rounds(session.name)
        scopes = {False: "This game", True: f"All of {session.name}’s games"}
        self._all_games = Chooser(_SCOPE, scopes, value=False)
        nothing = _Money(Ledger(0, 0, 0, 0), 0, (0,))
        self._money = JournalQuery(context, partial(_of_all_games, rounds), nothing)
        self._tally = JournalQuery(context, rounds.statistics, Statistics())
        self._review = ReviewButton(_REVIEW, self._story, review)
        self.controls = Controls([self._all_games, self._review, self.close_button()])

    def refresh(self) -> None:
        self._money.update()
        self._tally.update()
        self._review.refresh()

    def draw_content(self, canvas: Canvas) -> None:
        story, view = self._story, self._session.view
        with_pushes = view.rules.ties is Ties.PUSH
        if self._all_games.value:
            _draw_list(canvas, "All games", _figures(self._tally.found, with_pushes), _FIGURES)
            _draw_money(canvas, "Net by round", self._money.found or self._money.status)
        else:
            figures = [
                *_figures(view.statistics, with_pushes),
                ("Rounds", f"{story.rounds:,}"),
                ("Highest cash", dollars(max(story.balances))),
            ]
            _draw_list(canvas, "This game", figures, _FIGURES)
            money = _Money(story.ledger, story.rounds, thinned(story.balances))
            _draw_money(canvas, "Cash by round", money)
        records = self._session.records
        shown = zip(record_figures(records).values(), records, strict=True)
        best = [(label, figure if is_set else "–") for (label, figure), is_set in shown]
        _draw_list(canvas, "Your records at this table", best, _RECORDS)
        draw_how_played(canvas, story, _PLAYED)


def _draw_list(canvas: Canvas, title: str, figures: list[tuple[str, str]], box: FRect) -> None:
    canvas.text(title, theme.LABEL, box.topleft, LEFT)
    step = (box.height - 36) / len(figures)
    for row, (label, figure) in enumerate(figures):
        y = box.top + 36 + step * (row + 0.5)
        canvas.fill("#34455A", FRect(box.left, y - step / 2, box.width, 1))
        room = box.width - 10 - canvas.text(label, theme.BODY.sized(21), (box.left, y), LEFT)
        canvas.text(figure, theme.FIGURE.sized(28), (box.right, y), RIGHT, room)


def _draw_money(canvas: Canvas, title: str, money: _Money | str) -> None:
    """Draw the graph and the ledger, or the words that stand in for them until they come."""
    canvas.text(title, theme.LABEL, (_GRAPH.left, _FIGURES.top), LEFT)
    if isinstance(money, str):
        draw_graph(canvas, _GRAPH, (), 0, (money, ""))
        return
    ledger, rounds, points = money
    ends = ("Start", f"Round {rounds:,}") if rounds else ("No rounds yet.", "")
    draw_graph(canvas, _GRAPH, points, points[0], ends)
    top = _GRAPH.bottom + 28
    cells = zip(ledger_parts(ledger), layout.row(_GRAPH, 4, 24), ("=", "+", "+", ""), strict=True)
    for (label, meaning, cents), cell, sign in cells:
        canvas.text(label, theme.LABEL, (cell.centerx, top))
        figure = theme.FIGURE.sized(30).tinted(theme.gain_or_loss(cents))
        canvas.text(signed(cents), figure, (cell.centerx, top + 32), width=cell.width)
        canvas.text(meaning, theme.NOTE.sized(18), (cell.centerx, top + 62))
        canvas.text(sign, theme.NOTE.sized(26), (cell.right + 12, top + 32))
    words = ledger_words(ledger) if rounds > ledger.waiting else ""
    words = f"{words} {still_valuing(ledger.waiting)}"
    canvas.paragraph(words, theme.BODY.sized(20), (_GRAPH.centerx, top + 110), _GRAPH.width, CENTRE)
