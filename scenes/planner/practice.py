"""This module opens a practice table for a plan: its bankroll, and the seats that its bets need."""

from functools import partial

from game import Table
from game.company.lineup import Role, parse_lineup
from game.company.party import Party
from scenes.core.context import Context
from scenes.game_scene import GameScene
from scenes.planner.planning import Planning
from scenes.play.round_dialog import RoundDialog
from scenes.play.session import Session
from scenes.play.side_table import back_button
from sprites.widgets import Action, Controls


class PlanPractice(GameScene):
    """This is a game with the plan's bankroll, in which the coach is never off. Nothing is kept."""

    def __init__(self, planning: Planning) -> None:
        context, ramp = planning.context, planning.in_use.ramp
        # Somebody must bet in every round, so a player who sits out needs company.
        company = ["Heron"] if ramp.sits_out else []
        second_hand = [Role.SECOND_HAND] if ramp.most_hands > 1 else []
        lineup, rng = parse_lineup((*company, Role.YOU, *second_hand)), context.practice_rng
        party = Party.of_lineup(planning.player, lineup, rng)
        table = Table(planning.rules, rng=rng, cash=planning.plan.bankroll, seats=party.seats)
        super().__init__(context, party, table, partial(OutOfBankroll, planning=planning))
        self.stage.banner.title = f"Practice · {planning.rules.name}"
        self.session.lead_back(back_button(self.stage, self.leave))


class OutOfBankroll(RoundDialog):
    """This window ends a practice game whose bankroll is gone."""

    def __init__(self, context: Context, session: Session, planning: Planning) -> None:
        super().__init__(context, session, "The bankroll is gone. Start again?")
        again, back = self.two_buttons("Yes", lambda: practise(planning), "Back", session.leave)
        back.shortcuts += (Action.BACK,)
        self.controls = Controls([again, back])


def practise(planning: Planning) -> None:
    """Put a practice table for the plan on the screen, in place of any other."""
    stack = planning.context.stack
    if other := stack.find(PlanPractice):
        other.leave()
    stack.push(scene := PlanPractice(planning))
    scene.session.start_round()
