import pytest

from tests.support.servers import serving


@pytest.fixture(scope="session")
def server():
    """A real server process with the default settings."""
    with serving() as running:
        yield running
