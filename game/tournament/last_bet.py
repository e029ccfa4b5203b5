"""This module words one helpful line about a person's bet in a tournament's last hand.

Each line names a bet, and a way for the hand to go in which that bet comes out on top. To win or
to lose means the bet itself, with no double, split or blackjack unless the line says so.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.legality import least_bet, most_bet, nearest_bet
from game.money import dollars
from game.rules import Double
from game.tournament.tournament import Tournament, chips_of, stake_of
from game.view import View


class _Opponent(NamedTuple):
    """An opponent is another player in the hand. Money is in cents."""

    name: str
    chips: int
    #: The bet, or 0 if it is still to come.
    bet: int
    #: The most chips that the player can have after a win, and after a loss.
    after_win: int
    after_loss: int


def last_bet_advice(view: View, tournament: Tournament, names: Sequence[str]) -> str:
    """Return a line for the seat that `view` asks to bet. `names` has every seat's name."""
    opponents = [
        _opponent(view, seat, names[seat]) for seat in tournament.contenders if seat != view.seat
    ]
    if all(view.cash > each.chips for each in opponents):
        aim = "stay ahead"
    else:
        aim = "pass" if len(opponents) == 1 else "lead"
    everyone = "both" if len(opponents) == 1 else "all"
    leader = max(opponents, key=lambda each: each.after_loss)
    rest = [each for each in opponents if each is not leader]
    return (
        _line(view, opponents, aim, everyone)
        or (_line(view, rest, "be top two", everyone) if rest else None)
        or f"{leader.name} is {dollars(leader.chips - view.cash)} ahead: "
        "too far to pass with an ordinary win."
    )


def _opponent(view: View, seat: int, name: str) -> _Opponent:
    chips, bet = chips_of(view.seats[seat]), stake_of(view.seats[seat])
    won, lost = bet or most_bet(view.rules, chips), bet or least_bet(view.rules, chips)
    return _Opponent(name, chips, bet, chips + won, chips - lost)


def _line(view: View, opponents: list[_Opponent], aim: str, everyone: str) -> str | None:
    """Return the line for the likeliest way to finish above all of `opponents`, if there is one."""
    rules, cash = view.rules, view.cash
    least, most = least_bet(rules, cash), most_bet(rules, cash)
    winner = max(opponents, key=lambda each: each.after_win)
    richest = max(opponents, key=lambda each: each.chips)
    loser = max(opponents, key=lambda each: each.after_loss)

    def say(about: _Opponent, bet: str, condition: str) -> str:
        fact = f"has bet {dollars(about.bet)}" if about.bet else "is yet to bet"
        return f"{about.name} {fact}. Bet {bet} to {aim} {condition}."

    def over(chips: int) -> str:
        return "anything" if cash + least > chips else f"over {dollars(chips - cash)}"

    def under(chips: int) -> str:
        return "the minimum" if cash - most > chips else f"under {dollars(cash - chips)}"

    if cash - least > winner.after_win:
        return say(winner, under(winner.after_win), "even if only you lose")
    can_outlose = cash - least > loser.after_loss
    # Where any bet would do for a win, the limit for a loss is the more useful to know.
    if cash + most > winner.after_win and not (can_outlose and cash + least > winner.after_win):
        return say(winner, over(winner.after_win), f"if you {everyone} win")
    if can_outlose:
        return say(loser, under(loser.after_loss), f"if you {everyone} lose")
    if cash + most > richest.chips:
        return say(richest, over(richest.chips), "if only you win")
    if cash + most > loser.after_loss:
        return say(loser, over(loser.after_loss), "if you win and they lose")
    half = nearest_bet(rules, cash, cash // 2)
    if rules.double is not Double.NONE and loser.after_loss - cash < 2 * half <= cash:
        return say(loser, dollars(half), "if you win a double and they lose")
    if cash + rules.blackjack_pays.of(most) > loser.after_loss:
        return say(loser, dollars(most), "with a blackjack if they lose")
    return None
