"""This module has the drill in which single cards go by, and the player gives the running count."""

from pygame import FRect

from game import Card, Rules
from game.coach.phrases import Remark
from game.coach.words import verdict_on_count
from game.counting.systems import System
from game.counting.words import tags_words
from game.drills.card_drill import CardDrill, Run
from game.drills.counting_words import PACES, miscount, where_from
from game.drills.options import PACE_SECONDS
from game.drills.scores import DrillName
from game.drills.skill_words import ASK_FOR_THE_COUNT
from game.narration import card_name
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.bare_felt import (
    BESIDE_GO,
    GO,
    PANEL,
    BareFeltQuiz,
    NumberQuestion,
    draw_card_row,
)
from scenes.drills.setting_chooser import setting_chooser
from scenes.quiz.question import Question
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_large_note
from sprites.table import layout
from sprites.table.card import CardSprite, card_picture, deck_for
from sprites.table.faces import Deck
from sprites.table.felt import card_place
from sprites.table.layout import Pose
from sprites.widgets import Widget

_TITLE = "Count drill"
_SHOE = (1080.0, 348.0)
_SPOT = (800.0, 348.0)


def _draw_shoe(canvas: Canvas, deck: Deck) -> None:
    canvas.put(card_place("S"), _SPOT)
    canvas.put(card_picture(None, deck, 1, 0), _SHOE)


class RunQuestion(NumberQuestion):
    """This turns a run of cards, one every `pace` seconds, and then asks for the running count."""

    def __init__(
        self, context: Context, rules: Rules, system: System, run: Run, pace: float
    ) -> None:
        before = system.count_after(run.earlier, rules.decks)
        note = Remark(where_from(before, rules), "")
        super().__init__(context, rules, _TITLE, note, before.running, system.step)
        self.run, self._pace, self._system, self.is_open = run, pace, system, False
        self._running = before.running + system.total(run.cards)
        self._turned: list[CardSprite] = []
        self._seconds_to_next = 0.0
        self._said = 0.0

    @property
    def recap(self) -> str:
        return miscount(self._said, self._running)

    def mark(self, said: float) -> tuple[bool, Remark]:
        self._said = said
        return said == self._running, verdict_on_count(said, self._running)

    def update(self, seconds: float) -> bool:
        if self.is_open:
            return False
        for sprite in self._turned:
            sprite.advance(self.context.paced(seconds))
        self._seconds_to_next -= seconds  # the pace is the player's, whatever the game's speed
        if self._seconds_to_next <= 0 and len(self._turned) < len(self.run.cards):
            self._seconds_to_next = self._pace
            self._turn(self.run.cards[len(self._turned)])
        elif self._seconds_to_next <= 0:
            self.is_open, self._turned, self.note = True, [], ASK_FOR_THE_COUNT
        return True

    def _turn(self, card: Card) -> None:
        sprite = CardSprite(Pose(*_SHOE))
        # Each lands a little to one side of the last, so that two alike are seen to be two.
        spot = Pose(_SPOT[0] + 14 * (-1) ** len(self._turned), _SPOT[1], 1, layout.tilt(card))
        sprite.glide(spot, card, min(0.22, self._pace / 3), arc=20)
        sprite.advance(self.context.paced(0))
        self._turned.append(sprite)
        self.context.play_sound("deal")

    def draw_subject(self, canvas: Canvas) -> None:
        if self.right is None:
            _draw_shoe(canvas, self.deck)
            for sprite in self._turned[-3:]:
                sprite.draw(canvas, self.deck)
            if turned := len(self._turned):
                canvas.transcript.add(card_name(self.run.cards[turned - 1]), serial=turned)
        else:
            draw_card_row(canvas, self.run.cards, self.deck, self._system)


class CardQuiz(BareFeltQuiz):
    """This quiz deals through a shoe in runs of a few cards, at a pace that the player picks."""

    drill_name = DrillName.SINGLE_CARDS
    title = _TITLE
    usual_length = 10
    waits_to_start = True

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self._drill = CardDrill(self.rules.decks, context.practice_rng)
        self._pace = setting_chooser(context, "drill_pace", BESIDE_GO, PACES)

    def next_question(self) -> Question:
        pace = PACE_SECONDS[self._pace.value]
        return RunQuestion(self.context, self.rules, self.system, self._drill.run(), pace)

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        return "Score" if self.is_finished else "Deal", GO

    def widgets(self, *, is_asking: bool) -> list[Widget]:
        return [] if is_asking else [self._pace]

    def draw_waiting(self, canvas: Canvas) -> None:
        _draw_shoe(canvas, deck_for(self.rules, self.context.settings.four_colour))
        call = f"Keep the {self.system.name} count"
        draw_large_note(canvas, PANEL, _TITLE, call, tags_words(self.system))
