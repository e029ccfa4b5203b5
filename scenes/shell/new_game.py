"""This module starts a game. The welcome screen does without it, so it is imported late."""

from collections.abc import Callable
from functools import partial
from random import Random

from game import BadInput, Rules, Table
from game.cards import parse_cards
from game.record import Recorder
from scenes.core.context import Context
from scenes.game_over import GameOver
from scenes.game_scene import GameScene
from scenes.play.review_button import OpenReview
from scenes.play.session import Session


def start_game(
    context: Context,
    name: str,
    rules: Rules,
    *,
    rng: Random,
    staged_cards: str,
    restart: Callable[[], None],
    review: OpenReview,
) -> Session:
    """Replace every scene with a new game, and return its session.

    `staged_cards` is the text of `--cards`. The last window calls `restart` or `review`.
    """
    try:
        cards = parse_cards(staged_cards, rules.decks)
    except BadInput as error:
        context.notices.tell(f"This table cannot deal the cards given with --cards. {error}")
        cards = []
    context.tables.analysis(rules)  # so that no window has to wait for the chart
    game_over = partial(GameOver, restart=restart, review=review)
    table = Table(rules, rng=rng, cards=cards)
    scene = GameScene(context, name, table, game_over, Recorder(staged=len(cards)))
    context.stack.reset(scene)
    scene.session.start_round()
    return scene.session
