"""This module has the text of the lesson on the running count."""

from game.cards import Card
from game.coach.phrases import Remark
from game.counting.systems import System
from game.counting.words import count_text, tags_words
from game.course.counting.page_text import CountingPageText
from game.drills.deck_drill import SECONDS_FOR_A_DECK
from game.rules import Rules
from game.text import counted

TASK = (
    "Count three decks, turning the cards yourself. A few cards are held back from each, so the "
    f"answer cannot be guessed. To pass, get all three right, each within {SECONDS_FOR_A_DECK} "
    "seconds. Most people need some days of practice: Learn > Count a whole deck."
)


def why_it_works(rules: Rules) -> CountingPageText:
    """Return the page on why the cards that are left matter."""
    pays = rules.blackjack_pays
    return CountingPageText(
        "Tens and aces help you. Low cards help the dealer.",
        "A card that has been dealt does not come back until the shuffle. When many low cards have "
        "gone, the rest are rich in tens and aces: more blackjacks, and better doubles.",
        [
            ("A blackjack", f"Yours is paid {pays}. The dealer’s takes only your bet."),
            (
                "Your edge, by extra high cards in each deck",
                "Your edge is what you win on average, as a share of your bet. "
                "Below the line, the casino has it.",
            ),
        ],
        "You need not remember any card. One number says how rich the shoe is.",
    )


def tags(system: System) -> CountingPageText:
    """Return the page on what each card counts."""
    return CountingPageText(
        "Low cards count up. Tens count down.",
        "What a card counts is called its tag. A low card that has gone is good news for you, so "
        "it adds. A ten that has gone is bad news, so it takes away.",
        [(f"The {system.name} tags", tags_words(system))],
        "Jacks, queens and kings are tens. Suits do not matter.",
    )


def adding_up(rules: Rules, system: System) -> CountingPageText:
    """Return the page on keeping a running count."""
    start = count_text(system.starting_count(rules.decks))
    why_there = (
        "Start again at 0 whenever the dealer shuffles."
        if system.is_balanced
        else f"{system.name} drifts upwards, so with {counted(rules.decks, 'deck')} it starts at "
        f"{start}. That spares you any dividing."
    )
    return CountingPageText(
        f"Start at {start}, and add every card that you see.",
        "The total so far is the running count. Count everyone’s cards, the dealer’s too, and "
        "carry it on from round to round. The higher it is, the better for you.",
        [("The running count after each card", "Say only the new total to yourself, not the sum.")],
        why_there,
    )


def cancelling(sums: list[float]) -> CountingPageText:
    """Return the page on counting in pairs. Its three pairs add up to `sums`."""
    cancels, rises, falls = map(count_text, sums)
    return CountingPageText(
        "Take two cards at a glance, and skip pairs that cancel.",
        "Cards come too fast to add one by one. Learn to see a pair as one number, just as you "
        "read a word without spelling it out.",
        [
            ("A low and a high", f"Together they are {cancels}. There is nothing to do."),
            ("Two low cards", f"See them as {rises}."),
            ("Two high cards", f"See them as {falls}."),
        ],
    )


def whole_deck(system: System) -> CountingPageText:
    """Return the page on practising with a deck."""
    return CountingPageText(
        "Be right first. Then be quick.",
        f"A whole deck always adds up to {count_text(system.imbalance)}. So hold a few cards back, "
        "count the rest, and then turn those over: they show whether you were right.",
        [
            ("Held back", "With these, the deck must come to its usual total."),
            ("Check yourself", f"A deck in {SECONDS_FOR_A_DECK} seconds keeps up with a dealer."),
        ],
        "Try one now, with no time limit. It works as well with real cards at home.",
    )


def check_lines(system: System, held: float) -> list[tuple[str, str]]:
    """Return the sum that checks a deck whose held-back cards add up to `held`."""
    return [
        ("The cards that you turned added", count_text(system.imbalance - held)),
        ("The cards held back add", count_text(held)),
        ("A whole deck adds", count_text(system.imbalance)),
    ]


def tags_question(cards: int, start: float | None) -> Remark:
    """Return the question on some still cards. With a `start`, it asks for the running count."""
    how = "Enter it, with a minus sign if it needs one. Up and Down step to it."
    if start is not None:
        return Remark(f"The count was {count_text(start)}. What is it after these?", how)
    return Remark("What does this card count?" if cards == 1 else "What does this pair count?", how)


def tags_verdict(said: float, cards: list[Card], system: System, start: float) -> Remark:
    """Return the reply to a player who `said` the count after some cards, from `start`."""
    total = start + system.total(cards)
    if said == total:
        return Remark(f"Right: {count_text(total)}.", tags_words(system))
    return Remark(f"It is {count_text(total)}, not {count_text(said)}.", tags_words(system))
