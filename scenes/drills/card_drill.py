"""This module has the drill in which single cards go by, and the player gives the running count."""

from pygame import FRect

from game import Card
from game.coach.phrases import Remark
from game.coach.words import verdict_on_count
from game.counting.systems import System
from game.counting.words import count_text, tags_words
from game.drills.card_drill import CardDrill, Run
from game.drills.counting_words import PACES, where_from
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.counting_drill import CountingQuiz
from scenes.drills.table_drill import TableQuiz
from scenes.quiz.question import Question
from scenes.quiz.quiz import Quiz
from scenes.quiz.scene import open_quiz
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_note
from sprites.table import layout
from sprites.table.card import CardSprite, card_picture, deck_for
from sprites.table.faces import Deck
from sprites.table.felt import card_place, draw_felt
from sprites.table.layout import Pose
from sprites.widgets import Action, Button, Chooser, NumberField, QuietButton, Widget

_TITLE = "Count drill"
_SHOE = (1080.0, 348.0)
_SPOT = (800.0, 348.0)
_PACE = FRect(380, 566, 400, 60)
_GO = FRect(960, 562, 260, 68)
_ANSWER = FRect(515, 566, 130, 60)
_PANEL = FRect(380, 644, 840, 132)
_NEXT_STEP = FRect(1290, 149, 250, 42)


def _draw_shoe(canvas: Canvas, deck: Deck) -> None:
    canvas.put(card_place("S"), _SPOT)
    canvas.put(card_picture(None, deck, 1, 0), _SHOE)


class RunQuestion(Question):
    """This turns a run of cards, one every `pace` seconds, and then asks for the running count."""

    def __init__(
        self, context: Context, current: CurrentGame, system: System, run: Run, pace: float
    ) -> None:
        self._context, self._rules, self._system = context, current.rules, system
        self.run, self._pace = run, pace
        before = system.count_after(run.earlier, current.rules.decks)
        self._note = Remark(where_from(before, current.rules), "")
        self._answer = NumberField(_ANSWER, system.step)
        self._answer.start = before.running
        self._check = Button("Check", _GO, self._mark, Action.CONFIRM, gold=True)
        self._turned: list[CardSprite] = []
        #: The seconds until the next card is turned, or None once the count has been asked for.
        self._until_next: float | None = 0

    @property
    def widgets(self) -> list[Widget]:
        is_asking = self._until_next is None and self.right is None
        return [self._answer, self._check, *self._answer.steppers] if is_asking else []

    def _mark(self) -> None:
        if (said := self._answer.number) is None:
            self._note = self._note._replace(call="Give the count as a number, such as −2")
            return
        running = self._system.count_after(
            self.run.earlier + self.run.cards, self._rules.decks
        ).running
        self.right, self._note = said == running, verdict_on_count(said, running)

    def update(self, seconds: float) -> bool:
        if self._until_next is None:
            return False
        for sprite in self._turned:
            sprite.advance(self._context.paced(seconds))
        self._until_next -= seconds  # the pace is the player's choice, whatever the game's speed
        if self._until_next <= 0 and len(self._turned) < len(self.run.cards):
            self._until_next = self._pace
            self._turn(self.run.cards[len(self._turned)])
        elif self._until_next <= 0:
            self._until_next, self._turned = None, []
            self._note = Remark("What is the count?", "Type it, or step to it with Up and Down.")
        return True

    def _turn(self, card: Card) -> None:
        sprite = CardSprite(Pose(*_SHOE))
        # Each lands a little to one side of the last, so that two alike are seen to be two.
        spot = Pose(_SPOT[0] + 14 * (-1) ** len(self._turned), _SPOT[1], 1, layout.tilt(card))
        sprite.glide(spot, card, min(0.22, self._pace / 3), arc=20)
        sprite.advance(self._context.paced(0))
        self._turned.append(sprite)
        self._context.play_sound("deal")

    def draw(self, canvas: Canvas) -> None:
        deck = deck_for(self._rules, self._context.settings.four_colour)
        if self.right is None:
            _draw_shoe(canvas, deck)
            for sprite in self._turned[-3:]:
                sprite.draw(canvas, deck)
        else:
            self._draw_tagged_cards(canvas, deck)
        if self.widgets:
            canvas.text("Running count", theme.LABEL.tinted(theme.IVORY), (_ANSWER.centerx, 542))
        draw_note(canvas, _TITLE, *self._note, box=_PANEL)

    def _draw_tagged_cards(self, canvas: Canvas, deck: Deck) -> None:
        """Draw the cards that went by, each above what it adds to the count."""
        for place, card in enumerate(self.run.cards):
            x = 800 + 76 * (place - (len(self.run.cards) - 1) / 2)
            canvas.put(card_picture(card, deck, 0.62, layout.tilt(card)), (x + 18, 330))
            canvas.text(count_text(self._system.tag(card)), theme.HEADING, (x, 440))


class CardQuiz(CountingQuiz):
    """This quiz deals through a shoe in runs of a few cards, at a pace that the player picks."""

    waits_to_start = True

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current, "Practice", current.rules)
        self._drill = CardDrill(current.rules.decks, context.practice_rng)
        self._pace = Chooser(_PACE, PACES, 1.0)
        self._onward = QuietButton(
            "Next: a full table", _NEXT_STEP, lambda: open_quiz(TableQuiz(context, current))
        )

    def afresh(self) -> Quiz:
        return CardQuiz(self.context, self.current)

    def next_question(self) -> Question:
        run = self._drill.run()
        return RunQuestion(self.context, self.current, self.system, run, self._pace.value)

    def next_button(self, question: Question | None) -> tuple[str, FRect]:
        return "Deal", _GO

    def widgets(self, *, is_asking: bool) -> list[Widget]:
        if is_asking:
            return []
        return [self._pace, self._onward] if self.context.settings.count else [self._pace]

    def draw_table(self, canvas: Canvas, question: Question | None) -> None:
        draw_felt(canvas)
        plates.draw_heading(canvas, _TITLE, (800, layout.HEADING_Y), 840)
        self.stage.banner.draw(canvas)

    def draw_waiting(self, canvas: Canvas) -> None:
        _draw_shoe(canvas, deck_for(self.rules, self.context.settings.four_colour))
        call = f"Keep the {self.system.name} count"
        draw_note(canvas, _TITLE, call, tags_words(self.system), _PANEL)
