"""This module reads and writes a table in players' shorthand, such as "6D H17 DAS LS 5/6"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.errors import BadTable
from game.kinds import SHARE, SWITCH
from game.rules import Double, Rules, check_field
from game.tables.built_ins import rules_from
from game.tables.fields import check_surrender, read_fields
from game.tables.spelling import standard
from game.text import capitalised, quoted, tidy

#: The keys of the table that shorthand starts from when it names the decks.
START = {"base": "vegas-strip", "surrender": False, "double_after_split": False}
#: What follows the shorthand of a table that has rules for which shorthand has no word.
INCOMPLETE = "(and other rules)"
#: The most characters that are searched for terms. A longer text is one unknown word.
_MAX_LENGTH = 300

#: A term ends at a separator or a full stop, or at a slash or colon that no figure follows.
_END_OF_TERM = r"\.?(?=[ ,;]|$|[/:](?!\d))"
#: The start of NDAS or no DAS.
_NOT = r"(?:n|no[ -]?)"
#: Dollars without their sign, such as 500, 1,000 or 5k.
_FIGURE = r"(?:\d{1,3}(?:[,'’]\d{3})+|\d{1,3}(?: 000)+|\d+)(?:\.\d+)?[km]?"
_AMOUNT = rf"\$ ?{_FIGURE}"
_NUMBER = r"\d*\.?\d+"
#: The pattern of each term in lower case, and the values that it sets, as a file would spell them.
#: A value of None is the text of the pattern's next group.
_TERMS: dict[str, dict[str, Any]] = {
    r"(\d+)[ -]?(?:d|decks?)": {"decks": None},
    "sd": {"decks": 1},
    "dd": {"decks": 2},
    "h[ -]?17": {"dealer_hits_soft_17": True},
    "s[ -]?17": {"dealer_hits_soft_17": False},
    "das": {"double_after_split": True},
    f"{_NOT}das": {"double_after_split": False},
    "ls|late surrender": {"surrender": "late"},
    "es|early surrender": {"surrender": "early"},
    f"{_NOT}ls|ns|no surrender": {"surrender": False},
    "rsa": {"resplit_aces": True},
    f"{_NOT}rsa": {"resplit_aces": False},
    "da2": {"double": Double.ANY},
    "d9": {"double": Double.HARD_9_TO_11},
    "d10": {"double": Double.HARD_10_TO_11},
    "enhc|no[ -]?peek|no hole[ -]card": {"hole_card": False},
    "peek": {"hole_card": True},
    r"(?:(?:blackjack|bj) (?:pays )?)?(\d+ ?: ?\d+)(?: blackjack| bj)?": {"blackjack_pays": None},
    rf"({_NUMBER} ?%|{_NUMBER} ?/ ?\d+)": {"penetration": None},
    rf"(?:(?:table )?limits?:? )?({_AMOUNT}) ?(?:[-–—]|to) ?({_AMOUNT}|{_FIGURE})": {
        "min_bet": None,
        "max_bet": None,
    },
    rf"({_AMOUNT})\+": {"min_bet": None},
    rf"(?:table )?limit:? ({_AMOUNT})": {"max_bet": None},
}


class _Word(NamedTuple):
    """A word is one term of shorthand as it was typed, such as "DAS" or "6 decks"."""

    text: str
    #: The keys and values that it sets. It is empty if the word is not shorthand.
    values: dict[str, Any]


def _words(text: str) -> Iterator[_Word]:
    """Split text into terms and unknown words, at spaces, commas, semicolons and slashes."""
    rest = tidy(text)
    if len(rest) > _MAX_LENGTH:
        yield _Word(rest, {})
        return
    while rest := rest.lstrip(" ,;/"):
        word = _Word(re.split("[ ,;]", rest)[0], {})
        for pattern, values in _TERMS.items():
            if match := re.match(rf"(?:{pattern}){_END_OF_TERM}", rest, re.IGNORECASE):
                groups = iter(match.groups())
                filled = {
                    key: next(groups) if value is None else value for key, value in values.items()
                }
                word = _Word(match[0], filled)
                break
        yield word
        rest = rest[len(word.text) :]


def has_shorthand(text: str) -> bool:
    """Return whether any word of `text` is shorthand."""
    return any(word.values for word in _words(text))


def is_meant_as_shorthand(line: str) -> bool:
    """Return whether a line of a file should be read as shorthand, even if it has a mistake.

    It must begin with a term, and not merely with a word that looks like one, as "Das Casino" does.
    """
    words = list(_words(line))
    if not words or not words[0].values:
        return False
    begins_like_a_title = re.match("[A-Z][a-z]+ ", line) and words[0].text.isalpha()
    return not begins_like_a_title or any(word.values for word in words[1:])


def parse_shorthand(text: str) -> dict[str, Any]:
    """Return the keys and values that shorthand sets, as a table file would spell them.

    Raises BadTable, naming the word, if one is unknown, is out of range or contradicts another.
    """
    values: dict[str, Any] = {}
    set_by: dict[str, tuple[str, Any]] = {}
    for word in _words(text):
        if not word.values:
            raise BadTable(f"{quoted(word.text)} is not a term like those in 6D H17 DAS LS 3:2.")
        try:
            fields = read_fields(word.values)
            for key, value in fields.items():
                check_field(key, value)
        except BadTable as error:
            raise BadTable(f"{quoted(word.text)} cannot be used: {error}") from None
        if "surrender" in fields:
            fields = word.values  # "late" and "early" are both true, yet contradict each other
        for key, value in fields.items():
            earlier_word, earlier_value = set_by.setdefault(key, (word.text, value))
            if earlier_value != value:
                raise BadTable(f"{quoted(word.text)} contradicts {quoted(earlier_word)}. Keep one.")
        values |= word.values
    return values


def parse_shorthand_key(key: str, value: Any) -> dict[str, Any] | None:
    """Return what a line such as `das = no` sets, or None if `key` is no word of shorthand."""
    words = list(_words(key.replace("_", " ")))
    if len(words) != 1 or not words[0].values:
        return None
    wanted = standard(SWITCH, value)
    if not SWITCH.accepts(wanted):
        raise BadTable(f"{words[0].text} must be {SWITCH.allowed}.")
    values = parse_shorthand(words[0].text)
    if wanted:
        return values
    ((field, meant), *_) = read_fields(values).items()
    if not SWITCH.accepts(meant):
        raise BadTable(f"{words[0].text} can only be true. Give {field} a value instead.")
    return {field: not meant}


def from_shorthand(
    text: str, current: Rules | None = None, tell: Callable[[str], None] | None = None
) -> Rules:
    """Return the table that shorthand describes, or raise BadTable.

    Shorthand that names the decks describes a whole table, which is named by its own shorthand.
    Any other changes only what it names in `current`, and is refused if there is no `current`.
    The name and the starting cash of `current` are always kept. `tell` is given any note.

    >>> from_shorthand("das, h17, 6 decks").name
    '6D H17 DAS'
    """
    values = parse_shorthand(text)
    if "decks" in values:
        rules = rules_from(START | values)
        if current:
            rules = replace(rules, name=current.name, starting_cash=current.starting_cash)
        else:
            rules = replace(rules, name=shorthand_of(rules))
    elif current:
        rules = replace(current, **read_fields(values))
    else:
        raise BadTable("the decks must be named, as in 6D H17 DAS.")
    note = check_surrender(values.get("surrender"), rules)
    if note and tell:
        tell(capitalised(note))
    return rules


def shorthand_of(rules: Rules) -> str:
    """Return a table's shorthand, which reads back as the same rules.

    The name and the starting cash are no part of it. If the table has rules that shorthand cannot
    say, as Classic does, the text ends with "(and other rules)" and is refused if it is read.

    >>> from game import built_in
    >>> shorthand_of(built_in("vegas-shoe"))
    '6D H17 DAS LS RSA'
    """
    start = rules_from(START)
    doubles = {Double.HARD_9_TO_11: "D9", Double.HARD_10_TO_11: "D10"}
    terms = [
        f"{rules.decks}D",
        "H17" if rules.dealer_hits_soft_17 else "S17",
        doubles.get(rules.double, ""),
        "DAS" if rules.double_after_split else "",
        ("LS" if rules.hole_card else "ES") if rules.surrender else "",
        "RSA" if rules.resplit_aces else "",
        "" if rules.hole_card else "ENHC",
        "" if rules.blackjack_pays == start.blackjack_pays else str(rules.blackjack_pays),
        "" if rules.penetration == start.penetration else _penetration_term(rules),
    ]
    if rules.max_bet:
        terms.append(f"${rules.min_bet}-${rules.max_bet}")
    elif rules.min_bet != start.min_bet:
        terms.append(f"${rules.min_bet}+")
    text = " ".join(filter(None, terms))
    read_back = rules_from(START | parse_shorthand(text))
    is_complete = replace(read_back, name=rules.name, starting_cash=rules.starting_cash) == rules
    return text if is_complete else f"{text} {INCOMPLETE}"


def _penetration_term(rules: Rules) -> str:
    """Return the plainest term that is exactly the table's penetration, such as 65% or 5/6."""
    share, decks = rules.penetration, rules.decks
    plainest_first = [
        f"{share:.0%}",
        f"{round(share * decks * 4) / 4:g}/{decks}",  # to a quarter of a deck
        *(f"{round(share * parts)}/{parts}" for parts in range(2, 9)),
        f"{share:.1%}",
        f"{share:.2%}",
    ]
    exact = (term for term in plainest_first if standard(SHARE, term) == share)
    return next(exact, f"{share:.20f}/1")
