"""Plays as a blind player would: by keys, knowing only what has been announced.

An `ear` has `press(key)`, and `heard()`, which gives the announcements since its last call. This
file needs only the standard library, because the check through AT-SPI runs it outside
the project's environment.
"""

import re


def keys_in(heard):
    """The keys that were last announced, by what each does."""
    sentence = ["", *re.findall(r"Press (\S[^.]* for .*?)\.(?= |$)", heard)][-1]
    return {name: key for key, name in re.findall(r"([^;]+?) for ([^;]+)(?:; |$)", sentence)}


def _added_up(heard):
    """The total of the cards that are named, such as "Soft 18"."""
    ranks = re.findall(r"(\w+) of (?:spades|hearts|clubs|diamonds)", heard)
    total = sum(int(rank) if rank.isdigit() else 1 if rank == "ace" else 10 for rank in ranks)
    return f"Soft {total + 10}" if "ace" in ranks and total <= 11 else f"Hard {total}"


def _key_to_press(heard, total):
    """The key of the move that is asked for or that a total suggests, or else one that goes on."""
    keys = keys_in(heard)
    if "Stand" in keys:
        asked = re.findall(r"[Pp]ress (Hit|Stand)", heard)
        return keys[asked[-1] if asked else "Hit" if total < 17 else "Stand"].lower()
    if "1" in keys.values():
        return next(
            key for answer, key in keys.items() if f" {_added_up(heard)}".endswith(f" {answer}")
        )
    assert "Enter" in keys.values(), f"Nothing says how to go on: {heard!r}"
    return "Return"


def _play_until(ear, ending):
    """Make moves and go on, until words that match `ending` are heard. Gives all that was."""
    heard = story = ear.heard()
    total = 0
    for _ in range(80):
        if re.search(ending, heard):
            return story
        total = int([total, *re.findall(r"You: [^.]*(?:total|soft) (\d+)", heard)][-1])
        ear.press(_key_to_press(heard, total))
        heard = ear.heard()
        story += f"\n{heard}"
    raise AssertionError(f"It never ended: {story}")


def play_a_round(ear):
    """From the first screen to a result."""
    return _play_until(ear, r"Play Again\?")


def play_todays_ten(ear):
    return _play_until(ear, r"\d+ of 10 right")


def take_the_first_lesson(ear):
    return _play_until(ear, "Well played!")
