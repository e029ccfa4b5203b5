"""This module deals the short review of what a student has missed on earlier days."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from game.counting.choices import Counting
from game.counting.strategies import index_plays_of
from game.drills.hands import DrillHands
from game.drills.index_drill import IndexDrill, IndexHand
from game.drills.recall import ChartTopic, IndexTopic
from game.legality import INSURANCE_MOVES
from game.odds.chart import UP_CARDS, Row
from game.rules import Rules
from game.view import View

#: The most hands in one review. Any more wait for the next.
LONGEST_REVIEW = 10


def review_hands(
    topics: Sequence[ChartTopic | IndexTopic],
    rules: Rules,
    hands: DrillHands,
    counting: Counting,
    rng: Random,
) -> list[View | IndexHand]:
    """Return a hand for each of the first `topics` that this table and student have a use for."""
    index_drill = None
    if any(isinstance(topic, IndexTopic) for topic in topics):
        plays = index_plays_of(rules, counting.system)
        index_drill = IndexDrill(rules, hands.chart, plays, counting.plays, rng)

    def hand_for(topic: ChartTopic | IndexTopic) -> View | IndexHand | None:
        if isinstance(topic, IndexTopic):
            assert index_drill
            return index_drill.question_on(topic.key, is_at_or_above=topic.is_at_or_above)
        if topic.place:
            return (
                hands.deal(topic.place, topic.is_opening) if hands.can_deal(topic.place) else None
            )
        against_an_ace = hands.deal((UP_CARDS[-1], Row("hard", rng.randint(17, 19))), opening=True)
        return replace(against_an_ace, legal_moves=INSURANCE_MOVES) if rules.insurance else None

    return list(islice(filter(None, map(hand_for, topics)), LONGEST_REVIEW))
