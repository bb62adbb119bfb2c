import pytest
from hypothesis import HealthCheck, settings

from referee.web import create_app
from tests.support.servers import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    """Real gunicorn, shared by the tests that leave it running."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def client():
    return create_app().test_client()
