"""This module has the window in which a player ticks index plays, and changes their numbers."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.counting.plays import IndexPlay
from game.counting.selection import PRESETS, SPLITS_OF_TENS, Selection
from game.counting.typical import numbers_within
from game.counting.words import before_the_index, count_text, how_to_read, play_name, star
from game.counting.worth import PlayPrices
from game.money import dollars
from game.planner.words import plays_worth
from scenes.core.dialog import Dialog
from scenes.core.jobs import Lane
from scenes.planner.planning import Planning
from sprites.paint import theme
from sprites.paint.canvas import LEFT, RIGHT, Canvas
from sprites.table.layout import row
from sprites.widgets import Chooser, Switch, TickBox, Widget

_BOX = FRect(52, 164, 1496, 716)
_PRESET = FRect(760, 200, 440, 46)
_TENS = FRect(1240, 207, 244, 32)
_COLUMNS = row(FRect(116, 304, 1368, 46), 2, 44)
_ROWS = 9
_PAGE_SIZE = _ROWS * len(_COLUMNS)
_PAGES = FRect(980, 804, 290, 48)
#: An index can be moved as far as this Hi-Lo true count, each side of 0.
_FURTHEST = 15
_OWN_CHOICE = "Your own choice"


class _Row(NamedTuple):
    """A row shows one play, as the table has it, with its tick and its index."""

    play: IndexPlay
    box: FRect
    tick: TickBox
    number: Chooser[int]


class OwnPlays(Dialog):
    """This window lists a table's index plays with what each is worth under the open plan."""

    def __init__(self, planning: Planning) -> None:
        super().__init__(planning.context, "Your index plays", _BOX)
        self._planning, self._system = planning, planning.plan.counting.system
        work = partial(PlayPrices, planning.rules, self._system)
        self._prices = self.context.jobs.submit(Lane.QUICK, "Pricing the index plays", work)
        self._preset = Chooser(
            _PRESET, {_OWN_CHOICE: _OWN_CHOICE}, _OWN_CHOICE, self._take_preset, name="Set of plays"
        )
        self._tens = Switch("Never split tens", _TENS, self._spares_tens, self._spare_tens)
        self._pages = Chooser(_PAGES, {0: ""}, 0, self._lay_out, name="Page")
        self._close = self.close_button(x=_COLUMNS[-1].right - 100)
        self.controls = self.controls.with_widgets([self._close])
        self._rows: list[_Row] = []
        #: The latest ticks that matched no preset, to come back to after a look at the presets.
        self._own_choice: Selection | None = None
        #: The selected plays' worth and the cost of their changed indices, in cents an hour.
        self._totals = 0.0, 0.0
        self.refresh()

    @property
    def _selection(self) -> Selection:
        return self._planning.plan.counting.plays

    @property
    def _plays(self) -> tuple[IndexPlay, ...]:
        return self._prices.result.plays if self._prices.result else ()

    def _select(self, selection: Selection) -> None:
        plan = self._planning.plan
        self._planning.plan = plan._replace(counting=plan.counting._replace(plays=selection))
        self._sum_up()

    def _spares_tens(self) -> bool:
        return self._selection.dropped >= SPLITS_OF_TENS

    def _spare_tens(self, wanted: bool) -> None:
        dropped = self._selection.dropped - SPLITS_OF_TENS
        self._select(
            self._selection._replace(dropped=dropped | SPLITS_OF_TENS if wanted else dropped)
        )

    def _from_preset(self, name: str) -> Selection:
        """Return a preset's plays, with the player's own indices and their choice about tens."""
        preset = PRESETS[name]._replace(own_indices=self._selection.own_indices)
        return preset.without(SPLITS_OF_TENS) if self._spares_tens() else preset

    def _take_preset(self) -> None:
        if self._own_choice and self._preset.value == _OWN_CHOICE:
            self._select(self._own_choice._replace(own_indices=self._selection.own_indices))
        else:
            self._select(self._from_preset(self._preset.value))

    def _is_ticked(self, play: IndexPlay) -> bool:
        return self._selection.has(play.key, self._plays.index(play))

    def _tick(self, play: IndexPlay, wanted: bool) -> None:
        selection = self._selection
        self._select(selection.with_play(play.key) if wanted else selection.without([play.key]))

    def _renumber(self, place: int) -> None:
        play, _, _, number = self._rows[place]
        self._select(self._selection.with_index(play, number.value))

    def _sum_up(self) -> None:
        """Name the preset that the ticks match, and add up what the ticked plays are worth."""
        chosen = self._selection.of(self._plays)
        names = [self._preset.value] if self._preset.value in PRESETS else []
        matches = (
            name for name in (*names, *PRESETS) if self._from_preset(name).of(self._plays) == chosen
        )
        name = next(matches, _OWN_CHOICE)
        if name == _OWN_CHOICE:
            self._own_choice = self._selection
        offered = (*PRESETS, _OWN_CHOICE) if self._own_choice else PRESETS
        self._preset.offer({each: each for each in offered}, name)
        worths = [self._hourly(play) for play in chosen]
        self._totals = sum(worth for worth, _ in worths), sum(cost for _, cost in worths)

    def _hourly(self, play: IndexPlay) -> tuple[float, float]:
        """Return a play's worth at the player's index, and that index's cost, in cents an hour."""
        assert self._prices.result
        plan = self._planning.plan
        worth = self._prices.result.worth(play, plan.counting.ramp)
        return worth.at_the_players_index * plan.pace, worth.cost_of_change * plan.pace

    def refresh(self) -> None:
        if self._plays and not self._rows:
            total = len(self._plays)
            pages = {
                n: f"Plays {n + 1} to {min(n + _PAGE_SIZE, total)}"
                for n in range(0, total, _PAGE_SIZE)
            }
            self._pages.offer(pages, 0)
            self._lay_out()
            self._sum_up()

    def _lay_out(self) -> None:
        numbers = numbers_within(self._planning.rules, self._system, _FURTHEST)
        shown = self._plays[self._pages.value : self._pages.value + _PAGE_SIZE]
        self._rows = []
        for place, (play, own) in enumerate(
            zip(shown, self._selection.renumbered(shown), strict=True)
        ):
            across, down = divmod(place, _ROWS)
            box = _COLUMNS[across].move(0, down * _COLUMNS[across].height)
            tick_box = box.inflate(0, -12).move_to(width=190)
            tick = TickBox(
                play_name(play) + star(play),
                tick_box,
                partial(self._is_ticked, play),
                partial(self._tick, play),
            )
            options = {number: count_text(number) for number in sorted({*numbers, own.at})}
            number_box = box.inflate(0, -8).move_to(left=box.left + 396, width=118)
            self._rows.append(
                _Row(
                    play,
                    box,
                    tick,
                    Chooser(
                        number_box,
                        options,
                        own.at,
                        partial(self._renumber, place),
                        name=f"{tick.label}: {before_the_index(play)}",
                    ),
                )
            )
        rows: list[Widget] = [widget for each in self._rows for widget in (each.tick, each.number)]
        self.controls = self.controls.with_widgets(
            [self._preset, self._tens, *rows, self._pages, self._close]
        )

    def draw_title(self, canvas: Canvas) -> None:
        canvas.text(self.title, theme.TITLE, (_COLUMNS[0].left, _PRESET.centery), LEFT)

    def draw_content(self, canvas: Canvas) -> None:
        if not self._rows:
            canvas.text(self._prices.status, theme.ASIDE, _BOX.center)
            return
        with canvas.transcript.set_aside():
            for column in _COLUMNS:
                y = column.top - 18
                canvas.text("Tick what you use", theme.LABEL, (column.left, y), LEFT)
                canvas.text("Index", theme.LABEL, (column.left + 455, y))
                canvas.text("An hour", theme.LABEL, (column.right, y), RIGHT)
        for each in self._rows:
            with canvas.transcript.read_as(self._row_words(each), is_quiet=not each.number.focused):
                self._draw_row(canvas, each)
        left, chosen = _COLUMNS[0].left, len(self._selection.of(self._plays))
        summary = plays_worth(chosen, *self._totals)
        canvas.text(
            summary, theme.HEADING.sized(24).tinted(theme.BRASS_LIGHT), (left, 754), LEFT, 1368
        )
        note = how_to_read(self._system, self._planning.rules.decks, self._plays)
        canvas.paragraph(note, theme.NOTE.sized(18), (left, 816), _PAGES.left - left - 30)

    def _row_words(self, shown: _Row) -> str:
        worth, cost = self._hourly(shown.play._replace(at=shown.number.value))
        changed = (
            f" The change costs {dollars(round(cost))}."
            if shown.number.value != shown.play.at
            else ""
        )
        return f"{shown.tick.label} is worth {dollars(round(worth))} an hour.{changed}"

    def _draw_row(self, canvas: Canvas, shown: _Row) -> None:
        play, box, _, number = shown
        canvas.fill(theme.DIVIDER, box.move_to(height=1))
        canvas.text(
            before_the_index(play),
            theme.BODY.sized(20),
            (number.box.left - 10, box.centery),
            RIGHT,
            192,
        )
        worth, cost = self._hourly(play._replace(at=number.value))
        style = theme.STRONG.sized(20).tinted(theme.IVORY if self._is_ticked(play) else theme.MIST)
        is_changed = number.value != play.at
        canvas.text(
            dollars(round(worth)), style, (box.right, box.centery - 10 * is_changed), RIGHT, 130
        )
        if is_changed:
            note = f"change costs {dollars(round(cost))}"
            canvas.text(
                note,
                theme.NOTE.sized(17).tinted(theme.LOSS),
                (box.right, box.centery + 11),
                RIGHT,
                146,
            )
