"""What the three counting drills share."""

from game import Rules, Table, built_in
from game.counting.count import can_count
from scenes.core.context import Context
from scenes.core.current_game import CurrentGame
from scenes.play.side_table import SideTable


class CountingDrill(SideTable):
    purpose = "Count drill"

    def __init__(self, context: Context, current: CurrentGame) -> None:
        self.rules, self.system = self.dealt_at(current.rules), context.settings.system
        super().__init__(context, current, self.purpose, Table(self.rules).view)
        self._plays_held = context.settings.index_plays
        self._marks: list[bool] = []
        self._show_score()

    def dealt_at(self, rules: Rules) -> Rules:
        """Whole hands are dealt at this table if it can be counted, or else at a usual one."""
        return rules if can_count(rules) else built_in("vegas-strip")

    def score(self, right: bool) -> None:
        self._marks.append(right)
        self.context.play_sound("win" if right else "loss")
        self._show_score()

    def _show_score(self) -> None:
        self.stage.banner.score = "Right", f"{sum(self._marks)} of {len(self._marks)}"

    def give_way_to(self, kind: type["CountingDrill"]) -> None:
        self.leave()
        self.context.stack.push(kind(self.context, self.current))

    def update(self, seconds: float) -> bool:
        """It starts again if the player chooses another way to count."""
        settings = self.context.settings
        if (settings.system, settings.index_plays) != (self.system, self._plays_held):
            self.give_way_to(type(self))
            return True
        return self.advance(seconds)

    def advance(self, seconds: float) -> bool:
        return super().update(seconds)
