"""Planning for one PR with a person's token and no database, and writing nothing."""

from dataclasses import replace

from labelbot.config.sources import File, assemble
from labelbot.github import issues, pulls
from labelbot.github.client import Repo
from labelbot.github.contents import get_ref, read_file
from labelbot.model.errors import NotFound
from labelbot.model.github import Identity
from labelbot.model.stored import Memory
from labelbot.pulls.plan import Plan, plan
from labelbot.store.database import Database
from labelbot.store.store import Store
from labelbot.tasks.configuration import Configured, load_config
from labelbot.tasks.pulls.checks import find_siblings
from labelbot.tasks.pulls.roles import with_rights
from labelbot.tasks.pulls.survey import survey
from labelbot.tasks.scope import Scope
from labelbot.tasks.setbacks import Setbacks
from labelbot.text.markdown import one_line

_USUAL_IDENTITY = Identity("labelbot")


def dry_run(repo: Repo, number: int, own_config: File | None = None) -> tuple[str, Plan]:
    """Return a line that names the PR, and the plan for it."""
    try:
        ref, pull = get_ref(repo), pulls.get_pull(repo, number)
    except NotFound:
        raise NotFound(
            f"Found no PR {repo.full_name}#{number}. For a private repository, set GH_TOKEN."
        ) from None
    scope = Scope.open(ref, repo, Store(Database.in_memory()), _USUAL_IDENTITY)
    if own_config:
        assembled = assemble(own_config, lambda path: read_file(repo, path))
        configured = Configured(assembled.config, warnings=assembled.warnings)
    else:
        configured = load_config(scope)
    setbacks = Setbacks()
    seen = survey(scope, configured, pull, issues.list_comments(repo, number), Memory(), setbacks)
    setbacks.raise_first()
    sharing = pulls.pulls_with_commit(repo, pull.head_sha) if pull.open else ()
    siblings = find_siblings(scope, pull, (other.number for other in sharing))
    snapshot = replace(
        seen.snapshot,
        siblings=tuple(with_rights(scope, configured.config, other) for other in siblings),
    )
    heading = one_line(f"On {ref.full_name}#{number}, “{pull.title}”, labelbot would:")
    return heading, plan(snapshot, configured.config, scope.now())
