"""This module has the stage for a table with several seats."""

from collections.abc import Collection, Iterator, Sequence

from pygame import FRect

from game import Card, Phase, Status, View
from game.cards import DECK
from game.narration import ShownTable
from game.occasions import Occasion
from game.seats import Seat
from game.shoe import past_the_cut
from game.tables.words import felt_lettering
from sprites.paint import theme
from sprites.paint.canvas import Canvas
from sprites.paint.pictures import Picture
from sprites.paint.plates import draw_heading
from sprites.paint.tween import Tween, between, ease
from sprites.table import layout
from sprites.table.card import bare_back, card_picture
from sprites.table.chip import chip_pictures, in_chips
from sprites.table.discard_tray import discard_tray
from sprites.table.emblems import emblem_of, watermark
from sprites.table.faces import Deck
from sprites.table.felt import draw_felt
from sprites.table.full.row import DEALER, SeatPlace, card_places, seat_places
from sprites.table.full.seat import draw_frame, draw_player, draw_seat_tags
from sprites.table.layout import PILE_SIZE, DealerPlaces, Pose
from sprites.table.shuffle import SPLAY
from sprites.table.stage import Stage
from sprites.table.tags import draw_dealers_tag, draw_insurance
from sprites.table.tray import tray

#: The dealer's rack of chips.
RACK = FRect(1240, 201, 212, 70)

_DECK = Pose(1503, 236, 0.3, layout.SIDEWAYS)
_DISCARD_TRAY = FRect(1318, 536, 228, 233)
_WATERMARK_CENTRE = 1090, 668
_GLIDE_SECONDS = 0.25


class FullStage(Stage):
    """This stage shows each of `seats`. `people` are the indexes of those played at the keyboard.

    One of those is large: the seat that is to move, or that moved last. The banner shows its
    player, and `view` is about it. With no people, all seats are small and the banner has `name`.
    """

    places = DealerPlaces(_DECK._replace(angle=0), _DISCARD_TRAY.center, DEALER.center)
    back_box = FRect(60, 826, 140, 46)
    count_box = FRect(1100, 562, 200, 104)
    #: The index of the seat that plays first, which in a tournament moves on each round.
    first_seat = 0
    #: Whether the rules are printed along the rail, where a strip would cut them.
    has_lettering = True

    def __init__(
        self, name: str, view: View, seats: Sequence[Seat], people: Collection[int]
    ) -> None:
        self.seats, self._people = seats, people
        self._large = min(people, default=None)
        #: Whether hands show their totals and bets, which a counting drill leaves out.
        self.has_tags = True
        super().__init__(name, self._about_large(view, self._large))

    @staticmethod
    def _about_large(view: View, large: int | None) -> View:
        return view.for_seat(large or 0)

    def _large_for(self, view: View, before: int | None) -> int | None:
        """Return the seat that is large in `view`, given the one that was large `before` it."""
        if view.phase in (Phase.BETTING, Phase.PLAYER_TURN) and view.turn in self._people:
            return view.turn
        playing = [index for index in self._people if view.seats[index].hands]
        is_left_out = playing and before not in playing and view.phase is not Phase.BETTING
        return playing[0] if is_left_out else before

    def follow(self, view: View) -> View:
        self._large = self._large_for(view, self._large)
        return self._about_large(view, self._large)

    def settle(self, view: View) -> None:
        if self._people and view.seat != self.view.seat:
            self.show_money(view, 0)
        self.arrange(view, _GLIDE_SECONDS)

    def show_money(self, view: View, seconds: float) -> None:
        """Show in the banner the player of `view`, their stakes, and over `seconds` their cash."""
        player, banner = self.seats[view.seat], self.banner
        own = [view.for_seat(n) for n, seat in enumerate(self.seats) if seat == player]
        banner.name, banner.stake = player.player, sum(each.stake for each in own)
        bets = [hand.bet for each in own for hand in each.hands if hand.net is None]
        stakes = *bets, *(each.insurance for each in own)
        banner.stacks = [in_chips(cents) for cents in stakes if cents]
        banner.count_to(view.cash, seconds)

    def seat_box(self, index: int) -> FRect:
        """Return the box that a seat has, or is gliding to."""
        return self._places[index].box

    @property
    def names(self) -> list[str]:
        return [seat.player for seat in self.seats if not seat.is_computer]

    @property
    def betting_circle(self) -> FRect:
        return FRect(0, 0, 236, 236).move_to(center=(self.seat_box(self._large or 0).centerx, 368))

    def _card_places(self, view: View) -> list[tuple[Pose, Card | None]]:
        return list(card_places(view, self._large))

    def pictures(self, canvas: Canvas, four_colour: bool) -> Iterator[Picture]:
        """Yield no faces: here they come in too many sizes to paint before they are dealt."""
        deck = self._deck(four_colour)
        yield from (card_picture(None, deck, PILE_SIZE, angle) for angle in (-SPLAY, SPLAY, 0))
        yield from chip_pictures()

    def cards_for(self, views: list[View], four_colour: bool) -> Iterator[Picture]:
        deck, large = self._deck(four_colour), self._large
        placed: dict[tuple[Pose, Card | None], None] = {}
        before = None
        for view in views:
            large = self._large_for(view, large)
            if before != (now := (view.shoe_size, view.dealer, view.turn, large)):
                placed.update(dict.fromkeys(card_places(view, large)))
            before = now
        for pose, card in placed:
            yield from (card_picture(side, deck, *pose[2:]) for side in (None, card))

    def sweep(self, seconds: float) -> None:
        """Slide the cards to the tray as they are. Turning forty at once would drop frames."""
        self.swept, self._cards = self._cards, []
        x, y = self.places.discards
        for place, sprite in enumerate(self.swept):
            sprite.slide(x, y, seconds * 0.6, delay=seconds * 0.4 * place / len(self.swept))

    def lay(self, view: View) -> None:
        super().lay(view)
        self._places: Sequence[SeatPlace] = seat_places(view, self._large)
        self._boxes_before, self._glide = [place.box for place in self._places], Tween()
        if self._people:
            self.show_money(view, 0)

    def arrange(self, view: View, seconds: float, delay: float = 0) -> None:
        super().arrange(view, seconds, delay)
        places = seat_places(view, self._large)
        if [each.box for each in places] != [each.box for each in self._places]:
            self._boxes_before, self._glide = self._boxes(), Tween(seconds, delay)
        self._places = places

    def _boxes(self) -> list[FRect]:
        """Return each seat's box at this moment of its glide."""
        shares = [ease(self._glide.share)] * 4
        return [
            FRect(*map(between, before, place.box, shares))
            for before, place in zip(self._boxes_before, self._places, strict=True)
        ]

    def celebrate(self, occasion: Occasion, seconds: float) -> None:
        """Do nothing, because the lights and the title would hide the other seats' results."""

    @property
    def moving(self) -> bool:
        return super().moving or not self._glide.done

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._glide.advance(seconds)

    def _as_shown(self, *, numbered: bool) -> ShownTable:
        shown = super()._as_shown(numbered=numbered)
        return shown._replace(seats=self.seats, to_move=self._to_move, has_shoe=True)

    def _draw_table(self, canvas: Canvas, deck: Deck, *, numbered: bool) -> None:
        view = self.view
        is_over = view.phase in (Phase.RESULT, Phase.GAME_OVER)
        draw_felt(canvas, felt_lettering(view.rules) if self.has_lettering and not is_over else "")
        canvas.put(watermark(emblem_of(view.rules), 200), _WATERMARK_CENTRE)
        if self._people and not is_over and (view.insurance or view.insurance_net):
            draw_insurance(canvas, view, self.insurance_box)
        self._draw_dealers_side(canvas, deck, numbered=numbered)
        for index, (seat, box) in enumerate(zip(self.seats, self._boxes(), strict=True)):
            is_second, is_to_move = seat in self.seats[:index], index == self._to_move
            draw_frame(canvas, box, is_to_move=is_to_move, is_gliding=not self._glide.done)
            draw_player(canvas, box, seat, is_second=is_second, is_to_move=is_to_move)
        self._draw_cards_and_tags(canvas, deck)

    @property
    def _to_move(self) -> int | None:
        """Return the seat whose turn it is, also while the card that it asked for is on its way."""
        view = self.view
        if view.phase is Phase.PLAYER_TURN and view.turn is None:
            seats = (*range(self.first_seat, len(view.seats)), *range(self.first_seat))
            live = (n for n in seats if any(h.status is Status.LIVE for h in view.seats[n].hands))
            return next(live, None)
        return view.turn if view.phase in (Phase.BETTING, Phase.PLAYER_TURN) else None

    def _draw_dealers_side(self, canvas: Canvas, deck: Deck, *, numbered: bool) -> None:
        view, whole = self.view, len(DECK) * self.view.rules.decks
        draw_heading(canvas, "Dealer", (DEALER.centerx, layout.HEADING_Y), DEALER.width)
        canvas.put(tray(RACK.height), RACK.center)
        if not self.shuffled:
            for layer in range(3):
                back = (bare_back if layer else _shadowed_back)(deck, *_DECK[2:4])
                canvas.put(back, (_DECK.x, _DECK.y + 4 - 3 * layer))
        if view.phase is Phase.GAME_OVER:  # its window would cover the tray
            return
        discards = 0 if self.shuffled else len(view.discards)
        canvas.put(discard_tray(discards, whole, deck.back, 0.76), _DISCARD_TRAY.center)
        is_last = view.rules.penetration < 1 and past_the_cut(
            whole - view.shoe_size, whole, view.rules.penetration
        )
        label = "Discard tray" if not numbered else f"Discards {discards}"
        label = "Shuffling" if self.shuffled else "Shuffle next" if is_last else label
        canvas.text(label, theme.LABEL, (_DISCARD_TRAY.centerx + 18, 783))

    def _dimmed_cards(self) -> Iterator[bool]:
        """Yield, for each seat's cards in order, whether the card is drawn darker.

        Bust and surrendered hands are darker. So are a person's other split hands while they play
        one of them.
        """
        for index, seat in enumerate(self._arranged_view.seats):
            is_playing = index == self._large == self._to_move
            for hand in seat.hands:
                is_out = hand.status in (Status.BUST, Status.SURRENDERED)
                is_aside = is_playing and len(seat.hands) > 1 and hand.status is not Status.LIVE
                yield from [is_out or is_aside] * len(hand.cards)

    def _draw_cards_and_tags(self, canvas: Canvas, deck: Deck) -> None:
        view = self.view
        is_dim = list(self._dimmed_cards())
        for place, sprite in enumerate(self._cards):
            if not sprite.airborne:
                sprite.draw(canvas, deck, dim=place < len(is_dim) and is_dim[place])
        if self.has_tags and not self.swept:
            for index, seat_place in enumerate(seat_places(view, self._large)):
                draw_seat_tags(canvas, view.for_seat(index), seat_place)
            draw_dealers_tag(canvas, view, DEALER)
        for sprite in self.swept:
            with canvas.faded(1 - sprite.progress**3):
                sprite.draw(canvas, deck)
        airborne = [sprite for sprite in self._cards if sprite.airborne]
        for sprite in (*self.shuffled, *airborne):
            sprite.draw(canvas, deck)


def _shadowed_back(deck: Deck, size: float, angle: float) -> Picture:
    return card_picture(None, deck, size, angle)


def stage_for(name: str, view: View, seats: Sequence[Seat], people: Collection[int]) -> Stage:
    """Return the stage that suits a table with these seats."""
    return FullStage(name, view, seats, people) if len(view.seats) > 1 else Stage(name, view)
