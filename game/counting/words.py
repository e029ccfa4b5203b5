"""The count and its plays, in words."""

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

TRUE_COUNT = "The true count is the running count for each deck still unseen, rounded down."
_NUMBERS_OF_PLAYS = (0, 1, 3, 6, 12, 18, 22, 30, 50)


def count_text(count: float) -> str:
    """A count or a tag, such as "+3" or "−0.5"."""
    return signed_number(count, 1 if count % 1 else 0)


def tags_words(system: System) -> str:
    """Such as "2 to 6 count +1; 7 to 9 count 0; tens and aces count −1."."""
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
    return f"True count {count_text(true_count)}: {order}."


def bet_call(bet: CountedBet) -> str:
    return at_count(bet.true_count, f"bet {dollars(bet.cents)}")


def bet_reason(bet: CountedBet) -> str:
    if bet.cents < bet.asked:
        return f"Your ramp asks for {dollars(bet.asked)}, and this is the most that you can bet."
    return f"That is {counted(bet.units, 'unit')} on your ramp."


def count_label(true_count: int, last: int) -> str:
    """One step of a ramp."""
    if true_count == 0:
        return "0 or less" if last else "Any"
    return count_text(true_count) + (" or more" if true_count == last else "")


def ramp_words(ramp: Ramp, rules: Rules) -> str:
    if is_flat(ramp):
        return (
            "A flat ramp: the coach leaves your bets alone. To bet with the count, give the units "
            f"for a true count of 0 or less, +1, +2 and so on, such as {spell_ramp(USUAL)}."
        )
    unit, last = rules.min_bet * DOLLAR, len(ramp) - 1
    bets = [
        f"{dollars(units * unit)} at {count_label(true_count, last)}"
        for true_count, units in enumerate(ramp)
    ]
    return f"By the true count, at this table: {', '.join(bets)}."


def plays_choices(chosen: int | str) -> dict[int | str, str]:
    """The numbers of index plays to choose from, which take in the one that is `chosen`."""
    numbers = {*_NUMBERS_OF_PLAYS, *([chosen] if isinstance(chosen, int) else [])}
    names: dict[int | str, str] = {n: f"The top {n}" if n else "None" for n in sorted(numbers)}
    return names | {"all": "All"}


def play_name(play: IndexPlay) -> str:
    """Such as "Hard 16 v 10"."""
    return capitalised(f"{play.hand} v {play.dealer}" if play.row else play.hand)


def star(play: IndexPlay) -> str:
    """`how_to_read` explains it."""
    return "*" if play.after_surrender else ""


def named_move(play: IndexPlay) -> Move:
    """The move that the chart does not make. A play about surrender is always told as that."""
    departing = play.at_or_above if play.departs_above else play.below
    return Move.SURRENDER if play.challenger is Move.SURRENDER else departing


def departure(play: IndexPlay) -> str:
    """Such as "stand at +4 or more", or "surrender only at 0 or more"."""
    move = named_move(play)
    is_above = move is play.at_or_above
    when = f"at {count_text(play.at)} or more" if is_above else f"below {count_text(play.at)}"
    return f"{move} {when}" if is_above == play.departs_above else f"{move} only {when}"


def how_to_read(plays: Plays) -> str:
    starred = any(play.after_surrender for play in plays)
    return TRUE_COUNT + (" * Only where you cannot surrender." if starred else "")


def both_sides(play: IndexPlay) -> str:
    return f"{play.at_or_above} at {count_text(play.at)} or more, and {play.below} below that"


def plays_title(system: System) -> str:
    return f"{system.name} index plays, most valuable first"


def plays_text(system: System, plays: Plays) -> str:
    lines = [
        plays_title(system),
        "",
        f"{'':5}{'Hand':<11}{'Dealer':<8}{'Index':>5}  {'At or above':<13}Below",
        *(
            f"{rank:>3}  {play.hand:<11}{play.dealer!s:<8}{f'{play.at:+}' if play.at else 0:>5}  "
            f"{play.at_or_above:<13}{play.below}{star(play)}"
            for rank, play in enumerate(plays, start=1)
        ),
        "",
        how_to_read(plays),
    ]
    return "\n".join(lines)
