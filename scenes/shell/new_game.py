"""This module starts a game. The welcome screen does without it, so it is imported late."""

from collections.abc import Callable
from functools import partial
from random import Random

from game import BadInput, Rules, Table
from game.cards import parse_cards
from game.company.lineup import ALONE, seats_of
from game.company.party import Party
from game.recorder import Recorder
from game.seats import ONE_SEAT_ONLY
from scenes.core.context import Context
from scenes.game_over import GameOver
from scenes.game_scene import GameScene
from scenes.play.chosen_lineup import chosen_lineup
from scenes.play.review_button import OpenReview
from scenes.play.session import Session


def start_game(
    context: Context,
    name: str,
    rules: Rules,
    *,
    seats: int | None,
    rng: Random,
    company_rng: Random,
    staged_cards: str,
    restart: Callable[[], None],
    review: OpenReview,
) -> Session:
    """Replace every scene with a new game, and return its session.

    `seats` and `staged_cards` are the values of `--players` and `--cards`. `rng` shuffles, and
    `company_rng` gives the computer players their whims. The last window calls `restart` or
    `review`.
    """
    try:
        cards = parse_cards(staged_cards, rules.decks)
    except BadInput as error:
        context.notices.tell(f"This table cannot deal the cards given with --cards. {error}")
        cards = []
    lineup = chosen_lineup(context, seats)
    if rules.together and len(seats_of(lineup, name)) > 1:
        context.notices.flash(ONE_SEAT_ONLY)
        lineup = ALONE
    party = Party.of_lineup(name, lineup, company_rng, by_the_chart=seats is not None)
    game_over = partial(GameOver, restart=restart, review=review)
    table = Table(rules, rng=rng, cards=cards, seats=party.seats)
    scene = GameScene(context, party, table, game_over, Recorder(len(cards), party.seats))
    context.stack.reset(scene)
    scene.session.start_round()
    return scene.session
