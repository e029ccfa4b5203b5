"""This module has the service that a tournament tells of its result, and asks for the next stop."""

from collections.abc import Callable

from game.tournament.cups import Placing
from game.tournament.entry import Finish
from game.tournament.tour import Stop
from scenes.core.context import Service
from scenes.journal.placing_log import PlacingLog
from scenes.welcome.earlier_players import EarlierPlayers


class Trophies(Service):
    """This turns finished tournaments into each person's placings, and those into the next stop."""

    def record(self, finish: Finish) -> None:
        """Keep the finishing place of each person in a tournament. Call it once."""
        entry, log = finish.entry, self.context.service(PlacingLog)
        for seat in entry.people:
            name = entry.seats[seat].player
            log.note(Placing(name, finish.of_seat(seat).place, entry.stop))
            self.context.service(EarlierPlayers).note(name)

    def with_next_stop(self, name: str, then: Callable[[Stop], None]) -> None:
        """Call `then` with a name's next stop, as soon as the cups have been read."""
        log = self.context.service(PlacingLog)
        log.when_read(lambda: then(log.cabinet(name).next_stop))
