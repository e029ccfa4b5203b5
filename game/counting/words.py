"""This module puts counts, ramps and index plays into words."""

from collections import defaultdict

from game.cards import DECK
from game.counting.choices import CountedBet
from game.counting.plays import IndexPlay, Plays
from game.counting.ramp import USUAL, Ramp, is_flat, spell_ramp
from game.counting.systems import System
from game.money import DOLLAR, dollars
from game.moves import Move
from game.rules import Rules
from game.text import capitalised, counted, listed, signed_number

#: The definition of the true count, as it is printed under a list of plays.
TRUE_COUNT = "The true count is the running count for each deck still unseen, rounded down."
#: The numbers of index plays that the settings offer.
_NUMBERS_OF_PLAYS = (0, 1, 3, 6, 12, 18, 22, 30, 50)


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


def at_count(true_count: int, order: str) -> str:
    """Return an instruction with its count, such as "True count +3: bet $80." for "bet $80"."""
    return f"True count {count_text(true_count)}: {order}."


def bet_call(bet: CountedBet) -> str:
    """Return the advice to make a ramp's bet, such as "True count +3: bet $80"."""
    return at_count(bet.true_count, f"bet {dollars(bet.cents)}")


def bet_reason(bet: CountedBet) -> str:
    """Return a sentence that says how the ramp leads to this bet."""
    if bet.cents < bet.asked:
        return f"Your ramp asks for {dollars(bet.asked)}, and this is the most that you can bet."
    return f"That is {counted(bet.units, 'unit')} on your ramp."


def count_label(true_count: int, last: int) -> str:
    """Return the label of one step of a ramp whose last step is at the true count `last`.

    The steps read "0 or less", "+1" and so on, up to one such as "+4 or more".
    """
    if true_count == 0:
        return "0 or less" if last else "Every round"
    return count_text(true_count) + (" or more" if true_count == last else "")


def ramp_words(ramp: Ramp, rules: Rules) -> str:
    """Return a ramp's bets in dollars at this table, or how to enter one if it is flat."""
    if is_flat(ramp):
        return (
            "One number means that you always bet the same. To bet more as the count rises, give "
            f"several: {spell_ramp(USUAL[:3])} bets double at +1, and four times at +2 or more."
        )
    unit, last = rules.min_bet * DOLLAR, len(ramp) - 1
    bets = [
        f"{dollars(units * unit)} at {count_label(true_count, last)}"
        for true_count, units in enumerate(ramp)
    ]
    return f"By the true count, at this table: {', '.join(bets)}."


def plays_choices(chosen: int | str) -> dict[int | str, str]:
    """Return the label of each number of index plays on offer, which includes the `chosen` one."""
    numbers = {*_NUMBERS_OF_PLAYS, *([chosen] if isinstance(chosen, int) else [])}
    names: dict[int | str, str] = {n: f"The top {n}" if n else "None" for n in sorted(numbers)}
    return names | {"all": "All"}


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


def how_to_read(plays: Plays) -> str:
    """Return the note under a list of plays, which defines the true count and any star."""
    starred = any(play.after_surrender for play in plays)
    return TRUE_COUNT + (" * Only where you cannot surrender." if starred else "")


def both_sides(play: IndexPlay) -> str:
    """Return both of a play's moves, such as "stand at +3 or more, and hit below that"."""
    return f"{play.at_or_above} at {count_text(play.at)} or more, and {play.below} below that"


def plays_title(system: System) -> str:
    """Return the heading for a list of a system's index plays."""
    return f"{system.name} index plays, most valuable first"


def plays_text(system: System, plays: Plays) -> str:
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
        how_to_read(plays),
    ]
    return "\n".join(lines)
