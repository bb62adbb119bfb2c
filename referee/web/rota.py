"""Whose long work runs next. Each job has a thread, and they take turns at `give_way`.

Nobody knows a job's cost beforehand, so the one that has had the least goes first, and cheap work
passes dear work. Jobs that have proved dear go in order of arrival, so that only one at a time
grows to its full size in memory.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from referee.pace import Stopped, paced
from referee.web.memory import empty_caches, give_back
from referee.web.threads import Bell, unpatched

T = TypeVar("T")

# In seconds of CPU: a turn, the most that a cheap job takes, and the least that a dear one does.
TURN, CHEAP, DEAR = 0.004, 0.025, 0.25
# Fewer of them may be more than cheap, so that there is room for a cheap one behind any backlog.
MOST_JOBS, MOST_COSTLY = 48, 16
# However many cheap jobs come, the oldest job gets this much of the time.
_OLDEST_SHARE = 0.2
# The newest job gets this many turns for each of the others', so that it passes a burst of them.
_NEWEST_WEIGHT = 3
# A job that has not given way for this long is not waited for.
_PATIENCE = 0.03


class Busy(Stopped):
    """The backlog is full."""


class Gone(Stopped):
    """Nobody waits for the answer."""


@dataclass(eq=False)
class Job:
    # Large bodies take much memory as soon as they are read, so they are read one at a time.
    large: bool
    is_gone: Callable[[], bool]
    costly: bool = False
    used: float = 0
    # When its turn ends; None while it waits for one.
    due: float | None = None
    bell: Bell = field(default_factory=Bell)


class Rota:
    def __init__(self) -> None:
        self._lock = unpatched("_thread", "allocate_lock")()
        self._jobs: list[Job] = []
        self._owed_to_oldest = 0.0

    @contextmanager
    def place_for(self, job: Job) -> Iterator[None]:
        """Raises Busy at once if there is none."""
        with self._lock:
            if len(self._jobs) >= MOST_JOBS:
                raise Busy
            if job.large:
                self._count_as_costly(job)
            self._jobs.append(job)
        try:
            yield
        finally:
            self._leave(job)

    def run(self, job: Job, work: Callable[[], T]) -> T:
        """Does the work in this thread, by turns. Raises Busy or Gone."""
        began = time.thread_time()

        def pace() -> None:
            if job.due is not None and time.perf_counter() >= job.due:
                self._charge(job, time.thread_time() - began - job.used)
                self._wait_for_turn(job)

        try:
            self._wait_for_turn(job)
            if job.large:
                empty_caches()
            with paced(pace):
                return work()
        finally:
            if (job.large or job.used > DEAR) and job.due is not None:
                give_back()
            self._leave(job)

    def _leave(self, job: Job) -> None:
        with self._lock:
            if job in self._jobs:
                self._jobs.remove(job)
                if following := self._next():
                    following.bell.ring()

    def _charge(self, job: Job, seconds: float) -> None:
        with self._lock:
            job.used += seconds
            owed = self._owed_to_oldest + seconds * (_OLDEST_SHARE - (job in self._jobs[:1]))
            self._owed_to_oldest = min(max(owed, 0), 2 * TURN)
            if job.used > CHEAP and not job.costly:
                self._count_as_costly(job)

    def _count_as_costly(self, job: Job) -> None:
        if sum(other.costly for other in self._jobs) >= MOST_COSTLY:
            raise Busy
        job.costly = True

    def _wait_for_turn(self, job: Job) -> None:
        while job in self._jobs and not (job.costly and job.is_gone()):
            with self._lock:
                job.due = None
                following = self._next()
                if following is job:
                    job.due = time.perf_counter() + TURN
                    return
            if following:
                following.bell.ring()
            job.bell.wait(_PATIENCE)
        raise Gone

    def _next(self) -> Job | None:
        first_large = next((job for job in self._jobs if job.large), None)
        overdue = time.perf_counter() - _PATIENCE
        ready = [
            job
            for job in self._jobs
            if (job is first_large or not job.large) and (job.due is None or job.due > overdue)
        ]
        if ready and self._owed_to_oldest >= TURN:
            return ready[0]
        return min(ready, key=self._charged, default=None)

    def _charged(self, job: Job) -> float:
        if job.used >= DEAR:
            return DEAR
        return job.used / _NEWEST_WEIGHT if job is self._jobs[-1] else job.used
