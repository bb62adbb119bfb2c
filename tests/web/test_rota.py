"""The order in which jobs run. Their work is counted in CPU time, so a busy machine agrees."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from referee.web.patience import in_place
from referee.web.rota import DEAR, MOST_JOBS, Busy, Gone, Job, Rota
from tests.support.load import wait_until
from tests.support.stand_ins import work_until


def costing(seconds):
    def work():
        due = time.thread_time() + seconds
        work_until(lambda: time.thread_time() > due)
        return "done"

    return work


@pytest.fixture
def start():
    """Starts work in one rota, and gives its job and its future."""
    rota, over = Rota(), Event()

    def start(work, large=False, is_gone=over.is_set):
        job = Job(large, is_gone)
        places.enter_context(rota.place_for(job))
        return job, pool.submit(rota.run, job, work)

    with ThreadPoolExecutor(MOST_JOBS) as pool, ExitStack() as places:
        yield start


def test_dear_jobs_go_one_at_a_time_in_order_of_arrival(start):
    (_, first), (second, _) = start(costing(3 * DEAR)), start(costing(60))
    assert first.result(60) == "done"
    assert DEAR / 2 < second.used < 2 * DEAR


def test_a_cheap_job_takes_the_time_from_a_dear_one(start):
    dear, _ = start(costing(60))
    wait_until(lambda: dear.used > DEAR)
    before = dear.used
    start(costing(0.2))[1].result(60)
    # The oldest job keeps a share, so that a stream of cheap ones cannot starve it.
    assert 0.02 < dear.used - before < 0.12


def test_the_newest_job_passes_a_burst_of_others(start):
    _, (second, _) = start(costing(60)), start(costing(60))
    start(costing(0.2))[1].result(60)
    assert second.used < 0.15


def test_a_job_that_never_gives_way_holds_up_nobody(start):
    release = Event()
    _, stuck = start(lambda: release.wait(60))
    assert start(costing(0.02))[1].result(30) == "done"
    assert not stuck.done()
    release.set()


def test_large_bodies_are_read_one_at_a_time_and_small_ones_pass_them(start):
    gone = Event()
    _, first = start(costing(60), large=True, is_gone=gone.is_set)
    _, second = start(costing(0), large=True)
    assert start(costing(0.02))[1].result(60) == "done"
    assert not second.done()
    gone.set()
    assert isinstance(first.exception(60), Gone)
    assert second.result(60) == "done"


def test_the_number_of_jobs_is_bounded(start):
    release = Event()
    for _ in range(MOST_JOBS):
        start(lambda: release.wait(60))
    with pytest.raises(Busy):
        start(costing(0))
    release.set()


def test_only_a_moments_work_is_done_in_place():
    assert in_place(costing(0.0005)) == "done"
    assert in_place(costing(60)) is None
