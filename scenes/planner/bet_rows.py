"""This module has the planner's table of bets: a row for each step of the ramp."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game import Rules
from game.counting.bet_words import span_label
from game.counting.ramp import NO_WAGER, Ramp, Wager
from game.money import bare
from game.planner import words
from game.planner.terms import parse_bet
from game.simulation.tally import Tally
from scenes.planner import steps
from scenes.planner.planning import FieldReader
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.widgets import Chooser, TextField, Widget

_BOX = FRect(116, 405, 570, 300)
_TALLEST_ROW = 50
_HANDS = {0: "Sit out", 1: "One hand", 2: "Two hands"}
_HANDS_COLUMN = FRect(380, 0, 176, 0)
_BET_COLUMN = FRect(566, 0, 120, 0)
#: The bar for how often a step comes starts here, and the longest is this wide.
_BAR = FRect(300, 0, 68, 10)
_BAR_COLOUR = "#7F93AD"


class BetRows:
    """These rows show `ramp`, and call `on_edit` after each change to a bet or its hands.

    A ramp of one step is a flat bettor's, and has only its bet.
    """

    def __init__(self, ramp: Ramp, rules: Rules, on_edit: Callable[[], None]) -> None:
        self._ramp, self._rules = ramp, rules
        self._by_count = bool(ramp.starts)
        pitch = min(_TALLEST_ROW, _BOX.height / len(ramp.wagers))
        self._rows = [
            _BOX.move_to(top=_BOX.top + pitch * n, height=pitch) for n in range(len(ramp.wagers))
        ]
        self._hands: list[Chooser[int]] = []
        self._bets: list[TextField] = []
        for row, wager, span in zip(self._rows, ramp.wagers, ramp.spans, strict=True):
            when = f" at {span_label(*span)}" if self._by_count else ""
            hands_box, bet_box = (
                column.move_to(height=min(40, pitch - 2), centery=row.centery)
                for column in (_HANDS_COLUMN, _BET_COLUMN)
            )
            self._hands.append(
                Chooser(hands_box, _HANDS, wager.hands, on_edit, name=f"Hands{when}")
            )
            bet = bare(wager.bet or ramp.smallest)
            self._bets.append(TextField(bet_box, bet, 18, on_edit, name=f"Your bet{when}"))
            self._bets[-1].prefix = "$"
            self._bets[-1].step_through(steps.bets(rules))

    @property
    def widgets(self) -> list[Widget]:
        found: list[Widget] = []
        for hands, bet in zip(self._hands, self._bets, strict=True):
            found += [hands] if self._by_count else []
            found += [bet] if hands.value else []
        return found

    def read(self, reader: FieldReader) -> Ramp:
        """Return the ramp in the rows. A bet that cannot be used stays as it was."""
        ramp, wagers = self._ramp, []
        rows = zip(self._hands, self._bets, ramp.wagers, strict=True)
        for hands, field, old in rows:
            parse, before = partial(parse_bet, self._rules), old.bet or ramp.smallest
            wagers.append(
                Wager(reader.read(field.name, field, parse, before), hands.value)
                if hands.value
                else NO_WAGER
            )
        if not any(wager.hands for wager in wagers):
            reader.fault = reader.fault or "You sit out at every count. Play a hand at one of them."
            return ramp
        return ramp._replace(wagers=tuple(wagers))

    def note(self, canvas: Canvas, tally: Tally) -> str:
        """Return a sentence on the edge in the row under the pointer or the focus, or ""."""
        pointed = [canvas.hovers(row) for row in self._rows]
        focused = [
            hands.focused or bet.focused for hands, bet in zip(self._hands, self._bets, strict=True)
        ]
        if not (self._by_count and any(marks := pointed if any(pointed) else focused)):
            return ""
        span = self._ramp.spans[marks.index(True)]
        edge = words.edge_at(tally.between(*span))
        return f"At {span_label(*span)}, your edge is {edge}." if edge else ""

    def draw(self, canvas: Canvas, count_name: str, tally: Tally) -> None:
        """Draw the headings, each row's counts, and how often they came in `tally`."""
        with canvas.transcript.read_as(self._how_often(tally), is_quiet=True):
            self._draw_table(canvas, count_name, tally)

    def _how_often(self, tally: Tally) -> str:
        if not (self._by_count and tally.rounds):
            return ""
        percents = words.percentages([sums.rounds for sums in tally.by_step(self._ramp)])
        rows = zip(self._ramp.spans, percents, strict=True)
        return "How often: " + "; ".join(f"{span_label(*span)}, {each}%" for span, each in rows)

    def _draw_table(self, canvas: Canvas, count_name: str, tally: Tally) -> None:
        heads = {"When": _BOX.left, "Your bet": _BET_COLUMN.left}
        if self._by_count:
            heads = {
                count_name: _BOX.left,
                "You play": _HANDS_COLUMN.left + 48,
                "Each bet": _BET_COLUMN.left,
            }
            canvas.text(
                "How often",
                theme.LABEL._replace(tracking=0.5),
                (_BAR.right, _BOX.top - 20),
                RIGHT,
            )
        for head, x in heads.items():
            canvas.text(head, theme.LABEL._replace(tracking=0.5), (x, _BOX.top - 20), LEFT)
        for y in (_BOX.top - 1, self._rows[-1].bottom + 1):
            canvas.fill(theme.DIVIDER, _BOX.move_to(top=y, height=1))
        for row, span in zip(self._rows, self._ramp.spans, strict=True):
            canvas.text(span_label(*span), theme.BODY.sized(21), row.midleft, LEFT, 128)
        if self._by_count and tally.rounds:
            rounds = [sums.rounds for sums in tally.by_step(self._ramp)]
            for row, each, percent in zip(
                self._rows, rounds, words.percentages(rounds), strict=True
            ):
                canvas.text(f"{percent}%", theme.NOTE, (_BAR.left - 9, row.centery), RIGHT)
                width = _BAR.width * each / max(rounds)
                canvas.fill(_BAR_COLOUR, _BAR.move_to(centery=row.centery, width=width))
