import pytest

from tests.ci.stage import Stage


@pytest.fixture
def ci(hub):
    return Stage(hub)
