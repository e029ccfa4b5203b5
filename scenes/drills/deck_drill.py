"""This module has the drill in which the player turns a whole deck, against the clock."""

from functools import cached_property, partial
from math import ceil

from pygame import FRect

from game import Card, Rules
from game.coach.phrases import Remark
from game.counting.systems import System
from game.drills.deck_drill import SECONDS_FOR_A_DECK, ShortDeck, short_decks
from game.drills.scores import DrillName
from game.drills.skill_words import ASK_FOR_THE_COUNT, deck_task, deck_verdict
from game.narration import card_names
from game.text import counted
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.drills.bare_felt import (
    BESIDE_GO,
    GO,
    BareFeltQuiz,
    NumberQuestion,
    draw_card_row,
    draw_figure,
)
from scenes.quiz.question import Question
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.table import layout
from sprites.table.card import card_picture
from sprites.table.felt import card_place
from sprites.widgets import Action, Button, ChoiceButton, Widget

_TITLE = "A whole deck"
_CLOCK = FRect(300, 250, 240, 196)
_SPOT = (800.0, 348.0)
_PILE = (1180.0, 348.0)


class DeckQuestion(NumberQuestion):
    """This has the player turn a deck's cards, singly or in pairs, and then asks for the count.

    The clock runs from the first card until the last is put away, and the answer is not timed.
    """

    def __init__(
        self, context: Context, rules: Rules, system: System, cards: ShortDeck, *, is_timed: bool
    ) -> None:
        start = system.starting_count(rules.decks)
        note = deck_task(cards, start, is_timed=is_timed)
        super().__init__(context, rules, _TITLE, note, start, system.step)
        self.cards, self._system, self._is_timed, self.is_open = cards, system, is_timed, False
        self._running = start + system.total(cards.shown)
        #: The cards that are face up just now.
        self.on_felt: list[Card] = []
        self._turned = 0
        self._seconds = 0.0
        self._turn = Button("Turn", GO, self._turn_cards, Action.CONTINUE, gold=True)
        self._turn.repeats = True
        left, right = layout.row(BESIDE_GO, 2, 8)
        self._singly = ChoiceButton(
            "One at a time", left, partial(context.change, drill_pairs=False)
        )
        self._in_pairs = ChoiceButton("In pairs", right, partial(context.change, drill_pairs=True))
        context.paint_ahead(
            [card_picture(card, self.deck, 1, layout.tilt(card)) for card in cards.shown],
            urgent=True,
        )

    @property
    def recap(self) -> str:
        return " ".join(self.note)

    @property
    def widgets(self) -> list[Widget]:
        if self.is_open:
            return super().widgets
        return [self._turn] if self._turned else [self._turn, self._singly, self._in_pairs]

    def _turn_cards(self) -> None:
        at_once = 2 if self.context.settings.drill_pairs else 1
        self.on_felt = self.cards.shown[self._turned : self._turned + at_once]
        self._turned += len(self.on_felt)
        if self._turned == len(self.cards.shown):
            self._turn.label = "Stop"
        if self.on_felt:
            self.context.play_sound("deal")
        else:
            self.is_open, self.note = True, ASK_FOR_THE_COUNT

    def mark(self, said: float) -> tuple[bool, Remark]:
        is_late = self._is_timed and self._seconds > SECONDS_FOR_A_DECK
        verdict = deck_verdict(said, self._running, self._seconds, is_late=is_late)
        return said == self._running and not is_late, verdict

    def update(self, seconds: float) -> bool:
        self._in_pairs.chosen = self.context.settings.drill_pairs
        self._singly.chosen = not self._in_pairs.chosen
        if self.on_felt:
            self._seconds += seconds
        return bool(self.on_felt)

    def draw_subject(self, canvas: Canvas) -> None:
        if self.right is not None:
            draw_card_row(canvas, self.cards.held_back, self.deck, self._system, 0.78)
            canvas.text("These cards were held back.", theme.ASIDE, (800, 512))
            return
        with canvas.transcript.quietly():
            self._draw_deck(canvas)
        if self.on_felt:
            canvas.transcript.add(card_names(self.on_felt))

    def _draw_deck(self, canvas: Canvas) -> None:
        """Draw the clock, the cards that are still to turn, and those that are face up."""
        if self._is_timed:
            left = ceil(SECONDS_FOR_A_DECK - self._seconds)
            draw_figure(
                canvas, _CLOCK, "Seconds left" if left > 0 else "Time is up", str(max(0, left))
            )
        if to_come := len(self.cards.shown) - self._turned:
            canvas.put(card_picture(None, self.deck, 1, 0), _PILE)
            canvas.text(f"{counted(to_come, 'card')} to turn", theme.BODY, (_PILE[0], 500))
        if not self.on_felt:
            canvas.put(card_place("S"), _SPOT)
        for place, card in enumerate(self.on_felt):
            x = _SPOT[0] + (layout.CARD_WIDTH + 14) * (place - (len(self.on_felt) - 1) / 2)
            canvas.put(card_picture(card, self.deck, 1, layout.tilt(card)), (x, _SPOT[1]))


class DeckQuiz(BareFeltQuiz):
    """This quiz has three decks to count, each within the time if the clocks are on."""

    drill_name = DrillName.WHOLE_DECK
    title = _TITLE
    usual_length = 3

    def __init__(self, context: Context, current: CurrentGame) -> None:
        super().__init__(context, current)
        self.is_timed = context.settings.clocks

    @cached_property
    def _decks(self) -> list[ShortDeck]:
        assert self.length
        return short_decks(self.system, self.length, self.context.practice_rng)

    def next_question(self) -> Question:
        cards = self._decks[len(self.marks)]
        return DeckQuestion(self.context, self.rules, self.system, cards, is_timed=self.is_timed)
