import pytest

from tests.history.project import Project


@pytest.fixture
def project(tmp_path):
    """A git repository whose first commit is tagged v1.0.0."""
    return Project(tmp_path / "widgets")
