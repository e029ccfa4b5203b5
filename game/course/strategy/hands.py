"""This module picks the hands that a strategy lesson shows, tries and tests."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from game.course.steps import PASS_MARKS, Step
from game.course.strategy.figures import points_of
from game.course.strategy.rulebook import Rulebook, RulePage, insurance_offer
from game.course.strategy.topics import HIT_OR_STAND, PageTopic
from game.legality import INSURANCE_MOVES
from game.made_hands import NATURAL, real_cards, ways_to_make
from game.moves import Move
from game.odds.chart import UP_CARDS, Place, Row
from game.position import position
from game.view import View

#: A cell next to one with another move is this many times likelier to be asked than the rest.
_BORDER_WEIGHT = 6
#: The share of hands that are dealt three cards, among those that are only to hit or stand.
_THREE_CARD_SHARE = 0.25
#: The hands with which insurance is offered: good ones, which tempt most, and a poor one.
_INSURED_HANDS = ((10, 10), (10, 9), (6, 5), (10, 6), (1, 9))
#: The dealer's ace, and then 4 to 6. A stiff hand is hit against one and stands against the rest.
_STRONG_AND_WEAK = (UP_CARDS[-1:], UP_CARDS[2:5])


class AskedHand(NamedTuple):
    """This is a decision to ask about, and the moves to offer. The view allows no others."""

    view: View
    moves: tuple[Move, ...]


class HandPicker:
    """A hand picker deals hands on both sides of a page's rule, and repeats a cell reluctantly.

    Every hand's answer is the move for it at the real table: where the chart's move has yet to be
    taught, the hand has three cards, which rules that move out.
    """

    def __init__(self, book: Rulebook, rng: Random) -> None:
        self._book, self._rng = book, rng
        self._asked: Counter[Place] = Counter()
        self._usual_up_cards = cycle(_STRONG_AND_WEAK)

    def test(self, step: Step) -> list[AskedHand]:
        """Return the hands of a step's test. Those of `Step.TEST` come from every page."""
        book = self._book
        pages = book.pages if step is Step.TEST else book.pages_of(step)
        turns = [page for page in pages for _ in range(page.scope.share)]
        self._rng.shuffle(turns)
        # Every question has the same buttons, so that they give nothing away.
        moves = book.moves if step is Step.TEST else {m for p in pages for m in p.scope.taught}
        shares = Counter(islice(cycle(turns), PASS_MARKS[step].out_of))
        hands = [
            self._hand(page, moves, pages[-1], follows_rule=turn % 2 == 0)
            for page, count in shares.items()
            for turn in range(count)
        ]
        self._rng.shuffle(hands)
        return hands

    def practice(self, page: RulePage, *, follows_rule: bool) -> AskedHand:
        """Return a hand for a page's rule, or one just outside it that is taught already.

        A page on insurance is practised on offers alone.
        """
        follows_rule = follows_rule or page.scope.move is Move.DECLINE
        return self._hand(page, page.scope.taught, page, follows_rule=follows_rule)

    def _hand(
        self, page: RulePage, moves: Collection[Move], last_read: RulePage, *, follows_rule: bool
    ) -> AskedHand:
        """Return a hand inside or outside a page's rule, which needs no page after `last_read`."""
        scope = page.scope
        if scope.move is Move.DECLINE and follows_rule:
            return self._offer(is_blackjack=page.topic is PageTopic.EVEN_MONEY)
        taught = scope.taught
        if page.clauses:
            is_prohibition = not page.clauses[0].against
            place = self._pick(page, last_read, makes_move=follows_rule != is_prohibition)
        elif scope.move is Move.DECLINE:
            place = self._usual_cell(scope.beside)
        else:  # the page says what to do once its move is no longer allowed
            place = self._pick(page, last_read, makes_move=True)
            taught = HIT_OR_STAND if follows_rule else taught
        return self.deal(place, taught, moves, is_short=scope.move not in HIT_OR_STAND)

    def deal(
        self,
        place: Place,
        taught: Collection[Move],
        moves: Collection[Move],
        *,
        is_short: bool = False,
    ) -> AskedHand:
        """Return a hand in the cell `place` whose right move is in `taught`, offering `moves`.

        With `is_short`, it has two cards if it can.
        """
        rules, rng, (up, row) = self._book.rules, self._rng, place
        self._asked[place] += 1
        two, three = self._ways(place, taught)
        is_long = row.kind == "hard" and row.number > 11 and rng.random() < _THREE_CARD_SHARE
        is_long = is_long and not is_short and self._book.best(place, taught) in HIT_OR_STAND
        points = rng.choice(three if is_long or not two else two)
        if len(points) == 2:
            points = tuple(rng.sample(points, 2))
        *hand, shown = real_cards(rules, (*points, points_of(up)), rng)
        view = position(rules, hand, [shown])
        legal = tuple(move for move in view.legal_moves if move in moves)
        offered = tuple(move for move in self._book.moves if move in moves)
        return AskedHand(replace(view, legal_moves=legal), offered)

    def _offer(self, *, is_blackjack: bool) -> AskedHand:
        points = NATURAL if is_blackjack else self._rng.choice(_INSURED_HANDS)
        *hand, ace = real_cards(self._book.rules, (*points, 1), self._rng)
        return AskedHand(insurance_offer(self._book.rules, hand, ace), INSURANCE_MOVES)

    def _ways(self, place: Place, taught: Collection[Move]) -> list[list[tuple[int, ...]]]:
        """Return the hands of two cards, and of three, for a cell to be answered from `taught`."""
        row, is_taught = place[1], self._book.best(place, self._book.moves) in taught
        if row.kind == "pairs":
            return [[(row.number, row.number)] * is_taught, []]
        two = [way for way in ways_to_make(row.total, 2) if is_taught and way[0] != way[1]]
        three = [way for way in ways_to_make(row.total, 3) if row.kind == "soft" or 1 not in way]
        return [two, three]

    def _pick(self, page: RulePage, last_read: RulePage, *, makes_move: bool) -> Place:
        """Return a cell in which the page's move is right, or one in which it is not.

        If no cell of that kind has been taught yet, it is of the other kind.
        """
        scope = page.scope

        def cells(rows: Sequence[Row]) -> list[Place]:
            return [
                place
                for place in ((up, row) for row in rows for up in UP_CARDS)
                if (self._book.best(place, scope.taught) is scope.move) == makes_move
                and any(self._ways(place, scope.taught))
                and self._book.is_taught(place, scope.taught, last_read)
            ]

        own = cells(page.rows)
        if all(self._asked[place] for place in own):
            own += cells(scope.beside)
        if not own:
            return self._pick(page, last_read, makes_move=not makes_move)
        # A hand tests the rule only if the table allows the move with it.
        own = [place for place in own if self._book.values(place, [scope.move])] or own
        fewest = min(self._asked[place] for place in own)
        fresh = [place for place in own if self._asked[place] == fewest]
        weights = [_BORDER_WEIGHT if self._is_border(each, scope.taught) else 1 for each in fresh]
        return self._rng.choices(fresh, weights)[0]

    def _usual_cell(self, rows: Sequence[Row]) -> Place:
        """Return a cell to go between offers of insurance, where no one habit is always right."""
        ups = next(self._usual_up_cards)
        return self._rng.choice(ups), self._rng.choice(rows)

    def _is_border(self, place: Place, moves: Collection[Move]) -> bool:
        """Return whether a cell has another move than one beside, above or below it."""
        (up, row), book = place, self._book
        at = UP_CARDS.index(up)
        near = [(other, row) for other in UP_CARDS[max(0, at - 1) : at + 2]]
        if row.kind != "pairs":
            rows = (row._replace(number=row.number + way) for way in (-1, 1))
            near += [(up, other) for other in rows if other in book.chart.columns[up]]
        return len({book.best(each, moves) for each in near}) > 1
