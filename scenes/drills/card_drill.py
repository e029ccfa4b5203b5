"""Single cards go by; then the player gives the running count."""

from functools import partial

from pygame import FRect

from game import Card, Rules
from game.coach.phrases import Remark
from game.coach.words import verdict_on_count
from game.counting.count import count_cards
from game.counting.words import count_text, tags_words
from game.drills.card_drill import CardDrill, Run
from game.drills.counting_words import PACES, where_from
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingDrill
from scenes.drills.table_drill import TableDrillScene
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_note
from sprites.table import layout
from sprites.table.card import CardSprite, card_picture, deck_for
from sprites.table.faces import Deck
from sprites.table.felt import card_place, draw_felt
from sprites.table.layout import Pose
from sprites.widgets import (
    Action,
    Button,
    Chooser,
    Controls,
    NumberField,
    QuietButton,
)

_SHOE = (1080.0, 348.0)
_SPOT = (800.0, 348.0)
_PACE = FRect(380, 566, 400, 60)
_GO = FRect(960, 562, 260, 68)
_ANSWER = FRect(515, 566, 130, 60)
_PANEL = FRect(380, 644, 840, 132)
_NEXT_STEP = FRect(1290, 149, 250, 42)


class CardDrillScene(CountingDrill):
    purpose = "Practice"

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self._drill = CardDrill(current.rules.decks, context.practice_rng)
        self._pace = Chooser(_PACE, PACES, 1.0)
        self._answer = NumberField(_ANSWER, self.system.step)
        self._onward = QuietButton(
            "Next: a full table", _NEXT_STEP, partial(self.give_way_to, TableDrillScene)
        )
        self._run = Run([], [])
        self._shown: list[CardSprite] = []
        self._until_next: float | None = None
        self._asking = False
        self._offer(Remark(f"Keep the {self.system.name} count", tags_words(self.system)))

    def dealt_at(self, rules: Rules) -> Rules:
        return rules

    def _offer(self, note: Remark) -> None:
        self._asking, self._note = False, note
        start = Button("Deal", _GO, self._start, Action.CONFIRM, gold=True)
        self.controls = Controls([self._pace, start, self._onward, self.back])

    def _start(self) -> None:
        self._run, self._shown, self._until_next = self._drill.run(), [], 0
        before = count_cards(self._run.earlier, self.rules.decks, self.system)
        self._note, self._answer.start = Remark(where_from(before, self.rules), ""), before.running
        self.controls = Controls([self.back])

    def _ask(self) -> None:
        self._until_next, self._shown, self._asking = None, [], True
        self._note = Remark("What is the count?", "Type it, or step to it with Up and Down.")
        self._answer.offer("")
        check = Button("Check", _GO, self._check, Action.CONFIRM, gold=True)
        widgets = [self._answer, check, *self._answer.steppers, self.back]
        self.controls = Controls(widgets, self._answer)

    def _check(self) -> None:
        if (said := self._answer.number) is None:
            self._note = self._note._replace(call="Give the count as a number, such as −2")
            return
        running = self.system.total(self._run.earlier + self._run.cards)
        self.score(said == running)
        self._offer(verdict_on_count(said, running))

    def advance(self, seconds: float) -> bool:
        self._onward.shown = self._onward.enabled = self.context.settings.count
        if self._until_next is None:
            return False
        for sprite in self._shown:
            sprite.advance(self.context.paced(seconds))
        self._until_next -= seconds  # the pace is the player's choice, whatever the game's speed
        if self._until_next <= 0:
            self._until_next = self._pace.value
            if len(self._shown) == len(self._run.cards):
                self._ask()
            else:
                self._turn(self._run.cards[len(self._shown)])
        return True

    def _turn(self, card: Card) -> None:
        sprite = CardSprite(Pose(*_SHOE))
        # Each lands a little to one side of the last, so that two alike are seen to be two.
        spot = Pose(_SPOT[0] + 14 * (-1) ** len(self._shown), _SPOT[1], 1, layout.tilt(card))
        sprite.glide(spot, card, min(0.22, self._pace.value / 3), arc=20)
        sprite.advance(self.context.paced(0))
        self._shown.append(sprite)
        self.context.play_sound("deal")

    def draw(self, canvas: Canvas) -> None:
        deck = deck_for(self.view.rules, self.context.settings.four_colour)
        draw_felt(canvas)
        plates.draw_heading(canvas, "Count drill", (800, layout.HEADING_Y), 840)
        if self._run.cards and self._until_next is None and not self._asking:
            self._draw_run(canvas, deck)
        else:
            canvas.put(card_place("S"), _SPOT)
            canvas.put(card_picture(None, deck, 1, 0), _SHOE)
            for sprite in self._shown[-3:]:
                sprite.draw(canvas, deck)
        if self._asking:
            canvas.text("Running count", theme.LABEL.tinted(theme.IVORY), (_ANSWER.centerx, 542))
        self.stage.banner.draw(canvas)
        self.controls.draw(canvas)
        draw_note(canvas, "Count drill", *self._note, box=_PANEL)

    def _draw_run(self, canvas: Canvas, deck: Deck) -> None:
        """The cards that went by, each over what it counts for."""
        for place, card in enumerate(self._run.cards):
            x = 800 + 76 * (place - (len(self._run.cards) - 1) / 2)
            canvas.put(card_picture(card, deck, 0.62, layout.tilt(card)), (x + 18, 330))
            canvas.text(count_text(self.system.tag(card)), theme.HEADING, (x, 440))
