"""This module has the English of the Tour's window, the podium and the end of the Tour."""

from game.company.characters import CHARACTERS
from game.money import DOLLAR, dollars
from game.tables.built_ins import built_in
from game.text import counted, listed
from game.tournament.cups import Cabinet, Cup, cup_for
from game.tournament.entry import Finish
from game.tournament.tour import STOPS, Stop
from game.tournament.tournament import HANDS, MAX_BET, MIN_BET, STARTING_CHIPS, Standing

ABOUT_THE_TOUR = (
    "Six tournaments. Finish first or second to move on. Each gold cup earns a new card back."
)
FORMAT = (
    f"{HANDS} hands. Everyone starts with {dollars(STARTING_CHIPS * DOLLAR)}.",
    f"Bet {dollars(MIN_BET * DOLLAR)} to {dollars(MAX_BET * DOLLAR)}. Most chips at the end wins.",
)
NOT_KEPT = "The journal is off, so new cups last only until you quit."
CUP_NAMES = {Cup.GOLD: "Gold cup", Cup.SILVER: "Silver cup"}
_PLACES = "first", "second", "third", "fourth"
#: The habits that a computer player has in a tournament only.
_HABITS = {"Owl": "Plans for the last hand", "Heron": "Steady, by the chart"}


def table_name(stop: Stop) -> str:
    """Return the name of the table at which a stop is played."""
    return built_in(stop.table_key).name


def habit_of(rival: str) -> str:
    """Return a few words on how a computer player plays in a tournament."""
    return _HABITS.get(rival, CHARACTERS[rival].habit)


def how_to_open(stop: Stop) -> str:
    """Return what opens a stop that is not the first."""
    return f"Finish first or second at {table_name(STOPS[stop.number - 2])} to open this stop."


def best_person(finish: Finish) -> Standing:
    """Return the standing of the person who finished highest."""
    return next(each for each in finish.standings if each.seat in finish.entry.people)


def _names_in(finish: Finish, place: int) -> list[str]:
    seats = finish.entry.seats
    return [seats[each.seat].player for each in finish.standings if each.place == place]


def last_hand_of(finish: Finish, seat: int) -> int:
    """Return the number of the hand in which a seat that is out lost its last chip."""
    return next(hand for hand, chips in enumerate(finish.history) if not chips[seat])


def podium_headline(finish: Finish) -> str:
    """Return who has won what."""
    entry, winners = finish.entry, _names_in(finish, 1)
    if entry.stop and (cup := cup_for(best_person(finish).place)):
        return f"{entry.host} wins the {CUP_NAMES[cup].lower()}"
    if len(winners) > 1:
        return f"{listed(winners, 'and')} share first place"
    return f"{winners[0]} wins the tournament"


def podium_line(finish: Finish) -> str:
    """Return a sentence on how it ended for the person who finished highest."""
    own, seats = best_person(finish), finish.entry.seats
    name, is_alone = seats[own.seat].player, len(finish.entry.people) == 1
    who, finishes, shares = ("You", "finish", "share") if is_alone else (name, "finishes", "shares")
    place = _PLACES[own.place - 1]
    others = [each for each in finish.standings if each != own]
    if level := [seats[each.seat].player for each in others if each.place == own.place]:
        return f"{who} {shares} {place} place with {listed(level, 'and')}."
    if own.is_out:
        hand = last_hand_of(finish, own.seat)
        when = f"hand {hand}" if hand <= HANDS else "the play-off"
        if own.place == 1:
            return f"The last players all went out in {when}. {who} began that hand with the most."
        return f"{who} {finishes} {place}, after running out of chips in {when}."
    # The rival to measure against is the runner-up, or else the player who is just ahead.
    rival = others[max(0, own.place - 2)]
    if all(each.is_out for each in others):
        return f"{who} {finishes} first, as the only player with chips left."
    gap, rivals_name = own.chips - rival.chips, seats[rival.seat].player
    after = ", after a play-off" if len(finish.history) > HANDS + 1 and own.place <= 2 else ""
    if own.place == 1:
        return f"{who} {finishes} {dollars(gap)} ahead of {rivals_name}{after}."
    behind = f", {dollars(-gap)} behind {rivals_name}" if gap < 0 else ""
    return f"{who} {finishes} {place}{behind}{after}."


def encouragement(finish: Finish) -> tuple[str, str]:
    """Return a heading and a few sentences for a podium that has no prize to show."""
    own = best_person(finish)
    if own.place == 1:
        return "Well played", "Statistics keeps count of everyone’s wins. Cups are won on the Tour."
    if own.is_out:
        return "The cards can turn", "Smaller bets early on keep you in for the last hands."
    return "There is always next time", "When you are behind near the end, bet enough to pass."


def prize_words(*, is_owned: bool, is_new: bool, is_worn: bool) -> tuple[str, str]:
    """Return a heading and a line about the card back of a stop at which a cup was won."""
    if not is_owned:
        return "A card back to win", "Come back and win the gold cup to make it yours."
    line = "It is on your cards now." if is_worn else "Yours to use at any table."
    return "A new card back" if is_new else "Your card back", line


def ending_words(name: str, cabinet: Cabinet) -> tuple[str, str, str]:
    """Return the headline of the end of the Tour, the line under it, and the closing words."""
    if cabinet.is_all_gold:
        tries = counted(sum(bool(each.stop) for each in cabinet.placings), "tournament")
        return (
            f"{name} is Champion of the Tour",
            f"Six stops and six gold cups, in {tries}.",
            "You have beaten every rival, and every card back is yours.",
        )
    cups = cabinet.cups
    won = [counted(cups.count(cup), kind.lower()) for cup, kind in CUP_NAMES.items() if cup in cups]
    return (
        f"{name} has finished the Tour",
        f"From {table_name(STOPS[0])} to {table_name(STOPS[-1])}, with {listed(won, 'and')}.",
        "Your rivals applaud. Win gold at every stop to be Champion of the Tour.",
    )
