"""Cards go by; then the player gives the running count and the true count."""

from functools import partial

from pygame import FRect

from game import Card, Table
from game.coach import count_drill
from game.coach.count import tag
from game.text import signed_number
from scenes.core.context import Context
from scenes.practice.side_table import Seat, SideTable
from sprites.paint import plates, theme
from sprites.paint.canvas import Canvas
from sprites.panels.coach_panel import draw_note
from sprites.table import layout
from sprites.table.card import CardSprite, card_picture, deck_for
from sprites.table.faces import Deck
from sprites.table.felt import card_place, draw_felt
from sprites.table.layout import Pose
from sprites.widgets import ENTER, Button, Chooser, Controls, TextField, steppers

#: Seconds for each card.
_PACES = {
    2.0: "Slow: 2 s a card",
    1.0: "Steady: 1 s a card",
    0.6: "Quick: 0.6 s",
    0.35: "Casino: 0.35 s",
}
_SHOE, _SPOT = (1080.0, 348.0), (800.0, 348.0)
_PACE, _GO = FRect(380, 566, 400, 60), FRect(960, 562, 260, 68)
_ANSWERS = FRect(434, 566, 130, 60), FRect(730, 566, 130, 60)
_PANEL = FRect(380, 644, 840, 132)


def _number(text: str) -> float | None:
    try:
        number = float(text.replace("−", "-").replace(",", "."))
    except ValueError:
        return None
    return number if abs(number) < 1000 else None


class CountDrill(SideTable):
    def __init__(self, context: Context, seat: Seat) -> None:
        super().__init__(context, seat, "Practice", Table(seat.rules).view)
        self._drill = count_drill.CountDrill(seat.rules.decks, context.practice_rng)
        self._pace = Chooser(_PACE, _PACES, 1.0)
        self._fields = [TextField(box, limit=6) for box in _ANSWERS]
        self._cards: list[Card] = []
        self._shown: list[CardSprite] = []
        self._until_next: float | None = None
        self._asking = False
        self._right = self._asked = 0
        tags = "2 to 6 count +1, 7 to 9 count 0, tens and aces count −1."
        self._offer("Keep the Hi-Lo count", tags)

    def _offer(self, call: str, words: str) -> None:
        self._asking, self._note = False, (call, words)
        self._cards_ahead = self._drill.run()
        start = Button("Deal", _GO, self._start, "Enter", ENTER, gold=True)
        self.controls = Controls([self._pace, start, self.back])
        self.stage.banner.score = "Right", f"{self._right} of {self._asked}"

    def _start(self) -> None:
        self._cards, self._shown, self._until_next = self._cards_ahead, [], 0
        self._note = self._where_from(), ""
        self.controls = Controls([self.back])

    def _where_from(self) -> str:
        before = self._drill.before
        if before.unseen == 52 * self.view.rules.decks:
            return "A fresh shoe: count from 0"
        return f"The same shoe: count on from {signed_number(before.running)}"

    def _ask(self) -> None:
        self._until_next, self._shown, self._asking = None, [], True
        unseen = self._drill.count.unseen
        decks = f"{unseen} cards are unseen, which is {unseen / 52:.2f} decks."
        method = "The true count is the running count divided by that, to within 1."
        self._note = "What is the count?", f"{decks} {method}"
        arrows = []
        for field in self._fields:
            field.offer("0")
            arrows += steppers(field.box, partial(self._step, field))
        check = Button("Check", _GO, self._check, "Enter", ENTER, gold=True)
        self.controls = Controls([*self._fields, check, *arrows, self.back])
        self.controls.focus(self._fields[0])

    def _step(self, field: TextField, way: int) -> None:
        field.offer(f"{round(_number(field.text) or 0) + way}")

    def _check(self) -> None:
        running, true = (_number(field.text) for field in self._fields)
        if self._fields[0].focused and running is not None:
            self.controls.focus(self._fields[1])
            return
        if running is None or true is None:
            self._note = "Give each count as a number, such as -2", self._note[1]
            return
        count = self._drill.count
        marks = running == count.running, self._drill.is_true_count(true)
        self._asked += 1
        self._right += all(marks)
        self.context.play_sound("win" if all(marks) else "loss")
        verdict = {
            (True, True): "Right on both",
            (True, False): "The running count is right, but not the true count",
        }.get(marks, "The running count is off")
        self._offer(
            verdict,
            f"Running {signed_number(count.running)} (you said {signed_number(running)}). "
            f"True {signed_number(count.true, 1)} (you said {signed_number(true, 1)}).",
        )

    def update(self, seconds: float) -> bool:
        if self._until_next is None:
            return False
        for sprite in self._shown:
            sprite.advance(self.context.paced(seconds))
        self._until_next -= seconds  # the pace is the player's choice, whatever the game's speed
        if self._until_next <= 0:
            self._until_next = self._pace.value
            if len(self._shown) == len(self._cards):
                self._ask()
            else:
                self._turn(self._cards[len(self._shown)])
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
        if self._cards and self._until_next is None and not self._asking:
            self._draw_run(canvas, deck)
        else:
            canvas.put(card_place("S"), _SPOT)
            canvas.put(card_picture(None, deck, 1, 0), _SHOE)
            for sprite in self._shown[-3:]:
                sprite.draw(canvas, deck)
        for field, label in zip(self._fields, ("Running count", "True count"), strict=True):
            if self._asking:
                canvas.text(label, theme.LABEL.tinted(theme.IVORY), (field.box.centerx, 542))
        self.stage.banner.draw(canvas)
        self.controls.draw(canvas)
        draw_note(canvas, "Count drill", *self._note, box=_PANEL)

    def _draw_run(self, canvas: Canvas, deck: Deck) -> None:
        """The cards that went by, each over what it counts for."""
        for place, card in enumerate(self._cards):
            x = 800 + 76 * (place - (len(self._cards) - 1) / 2)
            canvas.put(card_picture(card, deck, 0.62, layout.tilt(card)), (x + 18, 330))
            canvas.text(signed_number(tag(card)), theme.HEADING, (x, 440))
