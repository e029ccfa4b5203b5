"""This module remembers what each person's seat did at the last bet, so that it can be repeated."""

from game import Bet, Move, View
from game.company.party import Party
from game.legality import is_bet
from game.money import dollars
from game.moves import cents_of

#: A bet of this many cents or more is too long to write on the Same bet button.
_LONGEST_SHOWN = 10**6


class LastBets:
    """This holds each seat's last bet, and whether it has sat out since."""

    def __init__(self, party: Party) -> None:
        self._party = party
        self._cents: dict[int, int] = {}
        self._choices: dict[int, Move | Bet] = {}
        #: Whether the choices are being made again for the round that is starting.
        self.is_repeating = False

    @property
    def has_any(self) -> bool:
        """Return whether anybody has made a bet in this game."""
        return bool(self._cents)

    def cents(self, seat: int) -> int | None:
        """Return the last bet that a seat made, or None if it has made none."""
        return self._cents.get(seat)

    def has_just_bet(self, seat: int, cents: int) -> bool:
        """Return whether a seat's last choice was this bet, where 0 cents is sitting out."""
        return cents == cents_of(self._choices.get(seat, Move.SIT_OUT))

    def note(self, seat: int, choice: Move | Bet) -> None:
        """Remember that a seat has bet, or has sat out."""
        self._choices[seat] = choice
        if isinstance(choice, Bet):
            self._cents[seat] = choice.cents

    def label(self, view: View) -> str | None:
        """Return the words for the button that repeats the last choices, or None if it cannot."""
        if view.rules.together:  # there the bet depends on the cards
            return None
        bets = []
        for seats in self._party.seats_by_name.values():
            cash = view.seats[seats[0]].cash
            for choice in map(self._choices.get, seats if cash else ()):
                if isinstance(choice, Bet):
                    if not (cash and is_bet(view.rules, cash, choice.cents)):
                        return None
                    cash -= choice.cents
                    bets.append(choice.cents)
        if len(bets) != 1:
            return "Same bets" if bets else "Sit out again"
        return f"Same bet {dollars(bets[0])}" if bets[0] < _LONGEST_SHOWN else "Same bet"

    def repeat(self) -> None:
        """Have `next_repeat` give the last choices, until the cards are dealt."""
        self.is_repeating = True

    def stop_repeating(self) -> None:
        self.is_repeating = False

    def next_repeat(self, view: View) -> Move | Bet | None:
        """Return the choice to repeat for the seat that `view` asks, or None if it must choose."""
        choice = self._choices.get(view.seat) if self.is_repeating else None
        return choice if isinstance(choice, Bet) or choice in view.legal_moves else None
