"""This module puts counts and index plays into words."""

from collections import defaultdict

from game.cards import DECK
from game.counting.plays import IndexPlay, Plays
from game.counting.systems import System
from game.moves import Move
from game.text import capitalised, counted, listed, signed_number

#: The definition of the true count, as it is printed under a list of plays.
TRUE_COUNT = "The true count is the running count for each deck still unseen, rounded down."


def count_text(count: float) -> str:
    """Return a count or a tag with its sign, such as "+3" or "−0.5"."""
    return signed_number(count, 1 if count % 1 else 0)


def tags_words(system: System) -> str:
    """Return a system's tags as a sentence, such as "2 to 6 count +1; 7 to 9 count 0; ..."."""
    ranks: dict[float, list[str]] = defaultdict(list)
    for card in (*DECK[1:10], DECK[0]):
        ranks[system.tag(card)].append({"10": "tens", "A": "aces"}.get(card.rank, card.rank))

    def clause(names: list[str], tag: float) -> str:
        digits = all(name.isdigit() for name in names)
        run = digits and len(names) > 2 and int(names[-1]) - int(names[0]) == len(names) - 1
        cards = f"{names[0]} to {names[-1]}" if run else listed(names, "and")
        verb = "counts" if digits and len(names) == 1 else "count"
        return f"{cards} {verb} {count_text(tag)}"

    return "; ".join(clause(ranks[tag], tag) for tag in sorted(ranks, reverse=True)) + "."


def count_definition(system: System, decks: int) -> str:
    """Return a sentence on the number that a system's plays and bets go by."""
    if system.is_balanced:
        return TRUE_COUNT
    start = count_text(system.starting_count(decks))
    shoe = counted(decks, "deck")
    return f"{system.name} goes by the running count. With {shoe} it starts at {start}."


def play_name(play: IndexPlay) -> str:
    """Return a play's name, such as "Hard 16 v 10" or "Insurance"."""
    return capitalised(f"{play.hand} v {play.dealer}" if play.row else play.hand)


def star(play: IndexPlay) -> str:
    """Return "*" for a play that applies only where surrender is not allowed, and otherwise ""."""
    return "*" if play.after_surrender else ""


def named_move(play: IndexPlay) -> Move:
    """Return the move that a play is described by, which is the one that the chart does not make.

    A play about surrender is always described by the surrender.
    """
    departing = play.at_or_above if play.departs_above else play.below
    return Move.SURRENDER if play.challenger is Move.SURRENDER else departing


def departure(play: IndexPlay) -> str:
    """Return how a play changes the chart: "stand at +4 or more", "surrender only at 0 or more"."""
    move = named_move(play)
    is_above = move is play.at_or_above
    when = f"at {count_text(play.at)} or more" if is_above else f"below {count_text(play.at)}"
    return f"{move} {when}" if is_above == play.departs_above else f"{move} only {when}"


def before_the_index(play: IndexPlay) -> str:
    """Return the words that lead up to a play's index, such as "Stand from" or "Hit below"."""
    move = named_move(play)
    is_above = move is play.at_or_above
    only = "" if is_above == play.departs_above else " only"
    return f"{move.title()}{only} {'from' if is_above else 'below'}"


def how_to_read(system: System, decks: int, plays: Plays) -> str:
    """Return the note under a list of plays, which defines the count and any star."""
    starred = any(play.after_surrender for play in plays)
    return count_definition(system, decks) + (
        " * Only where you cannot surrender." if starred else ""
    )


def both_sides(play: IndexPlay) -> str:
    """Return both of a play's moves, such as "stand at +3 or more, and hit below that"."""
    return f"{play.at_or_above} at {count_text(play.at)} or more, and {play.below} below that"


def plays_title(system: System) -> str:
    """Return the heading for a list of a system's index plays."""
    return f"{system.name} index plays, most valuable first"


def plays_text(system: System, decks: int, plays: Plays) -> str:
    """Return index plays as a numbered table of plain text, with its heading and note."""

    def line(rank: int, play: IndexPlay) -> str:
        index = f"{play.at:+}" if play.at else "0"
        moves = f"{play.at_or_above:<13}{play.below}{star(play)}"
        return f"{rank:>3}  {play.hand:<11}{play.dealer!s:<8}{index:>5}  {moves}"

    lines = [
        plays_title(system),
        "",
        f"{'':5}{'Hand':<11}{'Dealer':<8}{'Index':>5}  {'At or above':<13}Below",
        *(line(rank, play) for rank, play in enumerate(plays, start=1)),
        "",
        how_to_read(system, decks, plays),
    ]
    return "\n".join(lines)
