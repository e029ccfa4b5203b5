"""This module has the score card of a finished day of Today's Ten."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.daily import HANDS, TITLE, words
from game.daily.days import puzzle_of
from game.daily.scores import Scores, result_line
from scenes.core.context import Context
from scenes.core.dialog import Dialog
from scenes.daily.log import DailyLog
from scenes.daily.widgets import DayButton, HandTile
from sprites.paint import theme
from sprites.paint.canvas import LEFT, Canvas
from sprites.panels.medal import draw_medal
from sprites.table.celebration import Sparkle
from sprites.widgets import Action, Button, Controls

_WINDOW = FRect(90, 168, 1420, 712)
_COPY = FRect(550, 796, 240, 52)
_CLOSE = FRect(810, 796, 240, 52)
_TILES = [FRect(514 + 190 * (n % 5), 302 + 238 * (n // 5), 178, 224) for n in range(10)]
_DAYS = [FRect(155 + 46 * (n % 7), 653 + 45 * (n // 7), 34, 34) for n in range(14)]
_MEDAL_X = 310
_MEDAL = _MEDAL_X, 402
#: The corner that lists other players' scores, in two columns under a label.
_OTHERS = FRect(1084, 786, 368, 66)
_MOST_OTHERS = 4
_SMALL = theme.NOTE.sized(17)


class Exits(NamedTuple):
    """These are the ways on from the score card: to a hand, to another day, or out."""

    show_hand: Callable[[int], None]
    open_day: Callable[[date], None]
    leave: Callable[[], None]


class DailyScore(Dialog):
    """This window shows a player's marks for `day`, the streak, and other players' scores."""

    def __init__(self, context: Context, player: str, day: date, exits: Exits) -> None:
        super().__init__(context, TITLE, _WINDOW)
        self._player, self._day, self._exits = player, day, exits
        log = context.service(DailyLog)
        self._others = log.read_others(player, day)
        self._lay_out(log.scores(player))
        self._sparkle = Sparkle(_MEDAL, 205, 3) if self._scores.score(day) == HANDS else None
        if self._sparkle:
            context.play_sound("blackjack")

    def _lay_out(self, scores: Scores) -> None:
        self._scores, self._today, exits = scores, self.context.today, self._exits
        self._days = [self._today - timedelta(ago) for ago in reversed(range(len(_DAYS)))]
        self._tiles = [self._tile(*each) for each in enumerate(scores.marks(self._day))]
        days = [
            DayButton(day, scores.score(day), box, partial(exits.open_day, day), day == self._today)
            for day, box in zip(self._days, _DAYS, strict=True)
        ]
        copy = Button("Copy result", _COPY, self._copy, Action.COPY_RESULT, gold=True)
        close = Button("Close", _CLOSE, self.close, Action.BACK)
        self.controls = Controls([copy, close, *self._tiles, *days])

    def _tile(self, hand: int, right: bool | None) -> HandTile:
        show = partial(self._exits.show_hand, hand)
        return HandTile(hand + 1, _TILES[hand], show, puzzle_of(self._day, hand), bool(right))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(words.shared_result(self._day, self._scores))
        except pygame.error:
            result = result_line(self._day, self._scores.marks(self._day))
            self.context.notices.flash(f"The clipboard cannot be used. Your result: {result}")
        else:
            # Under X11 the clipboard empties when its owner quits, unless a manager runs.
            hurry = " (paste it before you quit)" if pygame.display.get_driver() == "x11" else ""
            self.context.notices.flash(f"Copied: your score, ready to send to a friend{hurry}.")

    def close(self) -> None:
        self._exits.leave()

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self._sparkle:
            self._sparkle.tween.advance(self.context.paced(seconds))
            return moving or not self._sparkle.tween.done
        return moving

    def refresh(self) -> None:
        scores = self.context.service(DailyLog).scores(self._player)
        if scores.score(self._day) is None:  # the journal has been erased
            self._exits.open_day(self._day)
        elif scores != self._scores or self.context.today != self._today:
            self._lay_out(scores)
        for tile in self._tiles:
            tile.four_colour = self.context.settings.four_colour

    def draw_content(self, canvas: Canvas) -> None:
        aside = theme.ASIDE.sized(22).tinted(theme.MIST)
        canvas.text(words.long_date(self._day), aside, (_WINDOW.centerx, 266))
        if self._sparkle:
            self._sparkle.draw(canvas)
            canvas.text(words.PERFECT, theme.TITLE, (_MEDAL_X, 230))
        draw_medal(canvas, self._scores.marks(self._day), _MEDAL)
        canvas.text(words.streak(self._scores.streak(self._today)), theme.HEADING, (_MEDAL_X, 570))
        canvas.text(words.longest_streak(self._scores.longest_streak), theme.NOTE, (_MEDAL_X, 600))
        with canvas.transcript.set_aside():  # each day's button says its date and score
            for day, box in zip(self._days[:7], _DAYS[:7], strict=True):
                canvas.text(f"{day:%a}"[:2], _SMALL, (box.centerx, 636))
            canvas.text("Your scores, the last two weeks", _SMALL, (_MEDAL_X, 756))
        kept, on_time = self.context.settings.journal, self._scores.is_on_time(self._day)
        caveat = words.caveat(self._day, self._today, kept, on_time=on_time)
        canvas.text(caveat, _SMALL.tinted(theme.BRASS_LIGHT), (_MEDAL_X, _COPY.centery))
        if self._others.result:
            _draw_others(canvas, self._others.result)


def _draw_others(canvas: Canvas, scores: dict[str, int]) -> None:
    """Draw the best of the other players' scores, and say how many more there are."""
    ranked = sorted(scores, key=lambda name: (-scores[name], name))
    more = f" ({_MOST_OTHERS} of {len(ranked)})" if len(ranked) > _MOST_OTHERS else ""
    canvas.text(f"Others at this computer{more}", theme.LABEL, _OTHERS.topleft, LEFT, _OTHERS.width)
    for place, name in enumerate(ranked[:_MOST_OTHERS]):
        row, column = divmod(place, 2)
        x, y = _OTHERS.left + column * _OTHERS.width / 2, _OTHERS.top + 26 * (row + 1)
        canvas.text(str(scores[name]), theme.STRONG.sized(19), (x + 10, y))
        canvas.text(name, theme.NOTE, (x + 30, y), LEFT, _OTHERS.width / 2 - 38)
