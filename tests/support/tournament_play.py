"""Plays tournaments through the real scenes."""

from game import Move, built_in
from game.cards import parse_cards
from game.company.characters import CHARACTERS
from game.seats import Seat
from game.tournament.entry import Entry

OPTIONS = "--name", "Ada", "--tournament", "--speed", "instant"
#: A round in which two players who stand both push.
PUSH = "K Q J 10 K Q "


def table_of(player):
    return player.context.stack.visible[0]


def among(player, names, cards):
    """Start a tournament for these people and computer players, which deals these cards."""
    seats = tuple(Seat(name, is_computer=name in CHARACTERS) for name in names)
    entry = Entry("Ada", built_in("atlantic-city"), seats)
    player.app.navigator.tournaments.play(entry, parse_cards(cards, entry.rules.decks))
    return player.think()


def play_a_hand(player, bet=20):
    """Bet and stand for each person, and stop at the result."""
    while player.think().scene != "TournamentResult":
        if player.scene == "TournamentBet":
            player.bet(min(bet, table_of(player).view.cash // 100) or "0.5")
        else:
            player.press("n" if Move.INSURE in table_of(player).view.legal_moves else "s")
    return player


def play_to_the_podium(player, bet=20):
    while player.think().scene not in ("Podium", "PlayingOut"):
        play_a_hand(player, bet).press("return")
    player.until("Podium")
    return player.think()
