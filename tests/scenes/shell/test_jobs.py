"""Background jobs hand their results and failures to the main thread, in a fair order."""

from dataclasses import replace
from threading import Event, current_thread, main_thread

import pytest

from game import built_in
from game.store.tables import Catalogue
from scenes.core import table_list
from scenes.core.jobs import Jobs, Lane
from scenes.core.outbox import Outbox


@pytest.fixture
def told():
    return []


@pytest.fixture
def jobs(told):
    jobs = Jobs(told.append)
    yield jobs
    jobs.close()


def test_work_runs_elsewhere_and_its_result_arrives_on_the_main_thread(jobs):
    arrivals = []
    job = jobs.submit(
        Lane.QUICK, "Asking", current_thread, lambda _: arrivals.append(current_thread())
    )
    assert job.result is None
    jobs.finish(Lane.QUICK)
    assert job.result is not main_thread() and arrivals == [main_thread()]


def test_a_job_that_fails_shows_a_notice_and_stops_saying_that_it_works(sit, mocker, caplog):
    mocker.patch("scenes.play.coaching.advise", side_effect=ZeroDivisionError)
    player = sit("5 6 3 10").press("c", "return").think()
    assert player.sees("Working out the odds failed.") and not player.sees("odds...")
    assert player.has_seen("This is a fault in the game (ZeroDivisionError).")
    caplog.clear()


def test_speculative_work_waits_for_the_work_that_the_screen_needs(jobs):
    released, ran = Event(), []
    jobs.submit(Lane.SLOW, "Charting", released.wait)
    jobs.submit(Lane.SPECULATIVE, "Guessing", lambda: ran.append("guess"))
    jobs.hand_over()
    jobs.finish(Lane.SPECULATIVE)
    assert ran == []
    released.set()
    jobs.finish(Lane.SLOW, Lane.SPECULATIVE)
    assert ran == ["guess"]


def test_listing_many_saved_tables_does_not_hold_up_the_drill(sit, mocker):
    for number in range(10):
        Catalogue().save(
            replace(built_in("classic"), name=f"T{number}", decks=2, max_bet=100 + number)
        )
    charted = mocker.patch.object(table_list, "analysis_of")
    player = sit().click("Table").press("escape").click("Learn", "Strategy drill")
    player.run_held(Lane.SLOW)
    assert player.wait().sees("What do you do with") and not charted.called


def test_an_outbox_keeps_failed_writes_and_does_them_in_order_later(jobs, told):
    written, is_full = [], True

    def write(text):
        if is_full:
            raise OSError(28, "No space left on device")
        written.append(text)

    outbox = Outbox(jobs, told.append, "Notes cannot be kept", lambda: None)
    for text in "ab":
        outbox.send(lambda text=text: write(text))
    jobs.finish(Lane.FILES)
    assert written == [] and told[0].startswith("Notes cannot be kept: ")
    is_full = False
    outbox.update(1)
    jobs.finish(Lane.FILES)
    assert written == ["a", "b"] and outbox.trouble == ""
