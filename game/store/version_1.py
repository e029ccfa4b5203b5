"""This module works out the facts that version 1 of the journal did not store.

It is the only place that guesses: a round's game from its cash, shoe and time, and its bet and
its hands' results from the text of its moves. Its errors come from the advice that it was judged
by. Each guess is made once and then stored. No row makes it fail, so that a damaged round cannot
hold up the migration of the rest.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from game.cards import DECK, Card
from game.coach.phrases import ROUNDING_ERROR
from game.coach.standard import ErrorKind
from game.legality import INSURANCE_MOVES
from game.money import DOLLAR
from game.moves import Move, parse_moves
from game.record import Ending, HandResult, hand_results, opening_bet
from game.recorder import new_game_id
from game.review.records import GameRecords
from game.review.report import SkillTotals
from game.rules import Rules
from game.shoe import past_the_cut
from game.store.queries import Rounds
from game.store.rows import LARGEST_NUMBER, RoundFacts, RoundRow, table_ids
from game.store.stored_json import parse_json
from game.store.table_fields import rules_if_known, rules_of
from game.table import Table
from game.text import caseless

#: The name of every game that was guessed starts with this.
_GUESSED = "guessed-"
#: After a pause of more seconds than this, a fresh shoe and the starting cash mean a new game.
_LONGEST_PAUSE = 3600
#: Replays share this, since all their cards are given and seeding a new one for each is slow.
_UNUSED_RNG = Random(0)
#: The migration writes this many rounds at a time, which bounds its memory.
_BATCH = 1000
#: This selects an `_OldRound`. The casts give even a damaged row the right types.
_SELECT_OLD = """SELECT rounds.id, table_id, CAST(player AS TEXT), CAST(time AS INTEGER),
    CAST(cash_before AS INTEGER), CAST(discards AS TEXT), CAST(cards AS TEXT),
    CAST(moves AS TEXT), CAST(net AS INTEGER), hands, staged FROM rounds"""


class _OldRound(NamedTuple):
    """This is a row of a version 1 journal. The fields after the two ids are as in `RoundRow`."""

    id: int
    table_id: int
    player: str
    time: int
    cash_before: int
    discards: str
    cards: str
    moves: str
    net: int
    hands: int
    staged: bool


class _Game:
    """This is a game that the migration has found, as far as its latest round."""

    def __init__(self, first: _OldRound) -> None:
        self.id = first.id
        self.latest = first
        self.records = GameRecords()


def fill_in_facts(journal: Connection) -> None:
    """Store the game, bet and results of every round, and each game's records.

    This is a step of the migration to version 2, and runs once the new columns exist.
    """
    fields = dict(journal.execute("SELECT id, fields FROM tables"))
    rules = {table: rules_if_known(text) for table, text in fields.items()}
    # Tables with the same rules count as one, under the oldest of their ids.
    oldest = {table: min(table_ids(journal, rules[table]), default=table) for table in fields}
    player_key = lru_cache(maxsize=None)(caseless)
    playing: dict[tuple[str, int], _Game] = {}
    (after,) = journal.execute("SELECT min(id) - 1 FROM rounds").fetchone()
    next_batch = f"{_SELECT_OLD} WHERE id > ? ORDER BY id LIMIT {_BATCH}"
    while batch := list(map(_OldRound._make, journal.execute(next_batch, (after,)))):
        updates, hands = [], []
        for old in batch:
            place = player_key(old.player), oldest.get(old.table_id, old.table_id)
            game = playing.get(place)
            if game is None or starts_a_game(rules.get(old.table_id), game.latest, old):
                if game:
                    _store_game(journal, game, *place)
                game = playing[place] = _Game(old)
            game.latest = old
            game.records.add(old.cash_before, old.net, old.staged)
            updates.append((game.id, _bet_in(old.moves), old.id))
            for number, (ending, net) in enumerate(_results_of(old, fields.get(old.table_id, ""))):
                hands.append((old.id, number + 1, ending.value, net))
        journal.executemany("UPDATE rounds SET game_id = ?, bet = ? WHERE id = ?", updates)
        journal.executemany("INSERT INTO hands VALUES (?, ?, ?, ?)", hands)
        after = batch[-1].id
    for place, game in playing.items():
        _store_game(journal, game, *place)


def fill_in_errors(journal: Connection) -> None:
    """Store the errors of every valued round, by the verdicts that it was given at the time.

    This is a step of the migration to version 2, and runs once the bets are stored.
    """
    valued = journal.execute(
        """SELECT id, CAST(moves AS TEXT), bet, CAST(mistakes AS REAL), CAST(advice AS TEXT)
        FROM rounds WHERE mistakes NOTNULL"""
    )
    journal.executemany(
        "INSERT INTO errors VALUES (?, ?, ?, ?, ?)",
        (
            (round_id, kind.value, *totals)
            for round_id, *columns in valued
            for kind, totals in _errors_of(*columns)
            if totals.decisions
        ),
    )


def _errors_of(
    moves: str, bet: int, cost: float, advice: str | None
) -> Iterator[tuple[ErrorKind, SkillTotals]]:
    """Yield the totals of a round's moves and of its insurance. All its mistakes cost `cost`."""
    made = _decisions_in(moves)
    offers = sum(move in INSURANCE_MOVES for move in made)
    try:
        losses = _losses(made, advice or "") if cost else []
    except (ValueError, KeyError, TypeError, AttributeError):
        losses = [(Move.HIT, 0)]  # without its advice, all that is known is that a move was wrong
    on_insurance = [bet * loss for move, loss in losses if move in INSURANCE_MOVES]
    wrong_moves = len(losses) - len(on_insurance)
    cost_of_moves = max(0, cost - sum(on_insurance)) if wrong_moves else 0
    yield ErrorKind.PLAY, SkillTotals(len(made) - offers, wrong_moves, cost_of_moves)
    yield ErrorKind.INDEX, SkillTotals(offers, len(on_insurance), sum(on_insurance))


def _losses(made: tuple[Move, ...], advice: str) -> list[tuple[Move, float]]:
    """Return each move that the JSON `advice` called a mistake, with its loss per unit bet."""
    return [
        (move, loss)
        for move, each in zip(made, parse_json(advice), strict=True)
        if (loss := max(each["ev"].values()) - each["ev"][move]) > ROUNDING_ERROR
        and move not in (each["chart"], *each.get("index", ()))
    ]


@lru_cache(maxsize=8192)
def _decisions_in(moves: str) -> tuple[Move, ...]:
    """Return the moves after the bet in the text of a round's moves, or () if it is unreadable."""
    try:
        return tuple(move for move in parse_moves(moves) if isinstance(move, Move))
    except ValueError:
        return ()


def guess_facts(journal: Connection, row: RoundRow) -> RoundFacts:
    """Return the facts of a round that an older release left waiting, as the migration would."""
    rules = rules_if_known(row.fields)
    game = f"{_GUESSED}{new_game_id()}"
    if rules:
        theirs, names = Rounds(row.player).condition_at(journal, rules)
        query = f"""SELECT rounds.id, name FROM rounds CROSS JOIN games ON games.id = game_id
            WHERE {theirs} AND name GLOB '{_GUESSED}*' ORDER BY rounds.id DESC LIMIT 1"""
        if latest := journal.execute(query, names).fetchone():
            previous = journal.execute(f"{_SELECT_OLD} WHERE id = ?", latest[:1]).fetchone()
            if not starts_a_game(rules, _OldRound(*previous), row):
                game = latest[1]
    results = _results_of(row, row.fields)
    return RoundFacts(game, seat=1, bet=_bet_in(row.moves), results=results, counting=None)


def _store_game(journal: Connection, game: _Game, player_key: str, table_id: int) -> None:
    journal.execute("INSERT INTO games (id, name) VALUES (?, ?)", (game.id, f"{_GUESSED}{game.id}"))
    records = game.records
    journal.execute(
        "INSERT INTO records VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?)",
        (player_key, table_id, game.id, *records.best, records.run, records.staged),
    )


def starts_a_game(
    rules: Rules | None, previous: _OldRound | RoundRow, this: _OldRound | RoundRow
) -> bool:
    """Return whether a round begins a new game, given its player's previous one at that table.

    It does if the cash does not follow on. A game can also pass through its starting cash, so
    with that cash it takes a fresh shoe that was not due, or a fresh shoe after a long pause.
    """
    if this.cash_before != previous.cash_before + previous.net:
        return True
    if not rules or this.cash_before != rules.starting_cash * DOLLAR or this.discards.strip("0"):
        return False
    dealt = sum(map(int, filter(str.isdecimal, previous.discards))) + len(previous.cards.split())
    shuffle_was_due = past_the_cut(dealt, len(DECK) * rules.decks, rules.penetration)
    return not shuffle_was_due or this.time - previous.time > _LONGEST_PAUSE


@lru_cache(maxsize=8192)
def _bet_in(moves: str) -> int:
    """Return the opening bet in cents in the text of a round's moves, or 0 if it is unreadable."""
    try:
        bet = opening_bet(parse_moves(moves))
    except ValueError:
        return 0
    return bet if bet < LARGEST_NUMBER else 0


def _results_of(old: _OldRound | RoundRow, fields: str) -> tuple[HandResult, ...]:
    """Return each hand's result, at the table whose JSON is `fields`.

    A single uninsured hand made what its round made. Any other round is replayed, and has no
    results if that fails.
    """
    if old.hands == 1 and "insure" not in old.moves.lower():
        if old.net == 0:
            return (HandResult(Ending.PUSHED, 0),)
        return (HandResult(Ending.WON if old.net > 0 else Ending.LOST, old.net),)
    try:
        cards = [Card(word[:-1], word[-1]) for word in old.cards.split()]
        rules = rules_of(fields)
        table = Table(rules, rng=_UNUSED_RNG, cash=old.cash_before, cards=cards, quiet=True)
        for move in parse_moves(old.moves):
            table.apply(move)
    except (ValueError, TypeError, AttributeError, LookupError):
        return ()
    return hand_results(table.view)
