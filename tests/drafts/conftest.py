import pytest

from tests.drafts.editing import KEEP, land
from tests.notes.samples import CUDA, FEATURE, FIX


@pytest.fixture
def project(hub, online):
    repo = hub.create_repo("octo/widgets", labels=[CUDA, FIX, FEATURE])
    repo.tag("v1.0.0")
    land(repo, "Fix a leak", FIX)
    return repo


@pytest.fixture
def draft(notes):
    return lambda *more, tag="v1.1.0", **checks: notes(
        "--repo", "octo/widgets", "--draft", tag, *more, **checks
    )


@pytest.fixture
def served(make_repo):
    repo = make_repo(KEEP)
    repo.tag("v1.0.0")
    return repo
