from random import Random

import pytest

from game import Bet, Move, Phase, Table, built_in
from game.cards import parse_cards
from game.narration import ShownTable, card_name, news, state, tray_words
from game.seats import Seat


def dealt(cards, table="vegas-strip", seats=1):
    rules = built_in(table)
    return Table(rules, cards=parse_cards(cards, rules.decks), seats=seats)


def told(table, *moves, **shown):
    """What is said as each event is shown in turn."""
    said, before = [], None
    for move in moves:
        for event in table.apply(move):
            now = ShownTable(event.view, to_move=event.view.turn, **shown)
            said, before = said + news(before, now), now
    return said


def test_each_card_is_told_as_it_lands_and_the_hole_card_only_once_it_is_turned():
    assert told(dealt("AH 9S 6D 7C KC 5D"), Bet(2000), Move.HIT, Move.STAND) == [
        "You: ace of hearts.",
        "Dealer: 9 of spades.",
        "You: 6 of diamonds, soft 17.",
        "Dealer: one face down.",
        "Your move.",
        "You: king of clubs, total 17.",
        "Your move.",
        "You: stood.",
        "Dealer turns 7 of clubs, total 16.",
        "Dealer: 5 of diamonds, total 21.",
        "Dealer stood.",
    ]


def test_split_hands_are_told_apart_and_each_is_paid():
    said = told(dealt("8H 6S 8D KC TC 3D 5S 2C"), Bet(2000), Move.SPLIT, Move.STAND, Move.DOUBLE)
    assert {"You: split.", "Your move, on hand 2.", "Hand 2: 5 of spades, total 16."} <= set(said)
    assert said[-2:] == ["Hand 1 ties.", "Hand 2 loses $40."]


def test_insurance_and_the_dealers_blackjack():
    said = told(dealt("9H AS 9D KC"), Bet(2000), Move.INSURE)
    assert {"You: insurance of $10.", "Dealer has blackjack."} <= set(said)
    table, lost = dealt("9H AS 9D 5C"), "You: the insurance of $10 loses, with no dealer blackjack."
    assert told(table, Bet(2000), Move.INSURE).count(lost) == 1
    assert lost in state(ShownTable(table.view))


def test_company_is_told_by_name():
    table, seats = dealt("TH 5S 9S 9D 6C 8C KD", seats=2), [Seat("Ada"), Seat("Ada")]
    said = told(table, Bet(2000), Bet(3000), Move.STAND, Move.HIT, seats=seats)
    assert {"Ada: bet $20.", "Ada’s second seat to play."} <= set(said)
    assert said[-2:] == ["Ada wins $20.", "Ada’s second seat wins $30."]


def test_nothing_is_told_that_the_screen_hides():
    table = dealt("TH 9S 6D 7C")
    table.apply(Bet(2000))
    assert state(ShownTable(table.view, has_totals=False, is_numbered=False)) == [
        "You: 10 of hearts and 6 of diamonds.",
        "Dealer: 9 of spades and one face down.",
        "The discard tray is empty.",
    ]
    assert tray_words(100, 6) == "The discard tray is about 30% full."


@pytest.mark.parametrize("name", ["classic", "no-dice", "european", "single-deck"])
def test_every_card_is_told_once_however_many_events_are_skipped(name):
    rng = Random(name)
    table, before, shuffles = Table(built_in(name), rng=Random(2), cash=10**7), None, 0
    for _ in range(80):
        events = table.start_round()
        while table.view.phase is not Phase.RESULT:
            is_to_bet = table.view.phase is Phase.BETTING
            moves = [move for move in table.view.legal_moves if move is not Move.SPLIT]
            events += table.apply(Bet(2000) if is_to_bet else rng.choice(moves))
        said = ""
        for event in [each for each in events[:-1] if rng.random() < 0.5] + events[-1:]:
            now = ShownTable(event.view)
            said, before = f"{said} {' '.join(news(before, now))}", now
        assert said.count(" of ") - said.count("insurance of") == len(table.view.face_up)
        assert all(card_name(card) in said for card in table.view.face_up)
        shuffles += "shuffles" in said
    assert shuffles
