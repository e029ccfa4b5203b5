"""These helpers play rounds on the real engine, and write and read them in the journal."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from game import Bet, Move, Table
from game.cards import parse_cards
from game.coach.standard import BASIC_STRATEGY
from game.moves import parse_moves
from game.odds.cache import analysis_of
from game.recorder import Recorder
from game.review.ledger import value_round
from game.store import waiting
from game.store.database import journal_path
from game.store.journal import Journal
from game.store.queries import unvalued
from game.store.rows import NewRound


def one_round(table, cards, moves, staged=False):
    game = Table(table, cards=parse_cards(cards, table.decks))
    recorder = Recorder(staged=int(staged))
    return [recorder.watch(game.apply(move), move) for move in parse_moves(moves)][-1][0]


def rounds(table, count, seed=0, by_the_chart=False):
    """Yield the rounds of one game, played by the chart or else at random with every split."""
    rng, recorder = Random(seed), Recorder()
    game = Table(table, rng=rng, cash=10**9)
    strategy = analysis_of(table).chart if by_the_chart else None
    while count:
        view = game.view
        if Move.BET in view.legal_moves:
            move = Bet(table.min_bet * 100)
        elif strategy:
            move = strategy.move(view.glance)
        else:
            move = Move.SPLIT if Move.SPLIT in view.legal_moves else rng.choice(view.legal_moves)
        for finished in recorder.watch(game.apply(move), move):
            count -= 1
            yield finished


def add(journal, player, played, standard=BASIC_STRATEGY):
    waiting.keep(NewRound.of(player, played, standard))
    return journal.take_waiting()


def fill(played, player="Ada", valued=True):
    """Write rounds to the journal, and return the notices that it gave."""
    told = []
    with closing(Journal(told.append)) as journal:
        journal.inspect()
        for each in played:
            if add(journal, player, each) and valued:
                journal.store(journal.read(unvalued), value_round(each))
    return list(dict.fromkeys(told))


def history(cli, *arguments):
    status, out, err = cli("history", "--json", *arguments)
    assert (status, err) == (0, "")
    return json.loads(out)["rounds"]


def ask(sql):
    """Run one statement on the journal's file, as another program would, and return its rows."""
    with closing(sqlite3.connect(journal_path())) as journal, journal:
        return journal.execute(sql).fetchall()


def read(query):
    with closing(Journal(pytest.fail)) as journal:
        return journal.read(query)
