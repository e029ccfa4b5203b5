"""This module reads who is to sit at the table, from the settings or from `--players`."""

from game import BadInput
from game.company.lineup import ALONE, Lineup, parse_lineup, with_computers
from scenes.core.context import Context


def chosen_lineup(context: Context, seats: int | None) -> Lineup:
    """Return the lineup for the number of `seats` that `--players` gave, or else the saved one."""
    if seats:
        return with_computers(seats)
    try:
        return parse_lineup(context.settings.players) if context.settings.players else ALONE
    except BadInput as error:
        context.notices.tell(f"The players in the settings cannot be seated. {error}")
        return ALONE
