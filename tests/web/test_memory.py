"""What a worker keeps after a large request."""

from functools import cache, lru_cache

import pytest

from referee.web import memory
from referee.web.rota import Job, Rota


@pytest.fixture
def caches(monkeypatch):
    """One that requests fill, and one that holds what is loaded once."""
    monkeypatch.setattr(memory, "_caches", [])
    monkeypatch.setattr(memory, "_glibc", None)
    filled, loaded = lru_cache(8)(str), cache(str)
    memory.prepare()
    filled(1), loaded(1)
    return filled, loaded


@pytest.mark.parametrize(("large", "during", "after"), [(True, 1, 0), (False, 2, 2)])
def test_caches_are_emptied_before_and_after_large_work(caches, large, during, after):
    filled, loaded = caches
    rota, job = Rota(), Job(large, lambda: False)
    with rota.place_for(job):
        assert rota.run(job, lambda: filled(2) and filled.cache_info().currsize) == during
    assert (filled.cache_info().currsize, loaded.cache_info().currsize) == (after, 1)
