"""Training a repository's label suggestions in the background, and asking them about a PR.

Each TRAIN job reads one page of history and asks for the next job, so no event waits long behind
it. The pages lie in the store until the last has come, so a restart or a rate limit loses nothing.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from uuid import uuid4

from labelbot.config.root import Config
from labelbot.github.training import read_page
from labelbot.labels.model import FORMAT, Model
from labelbot.labels.suggest import MAX_EXAMPLES, Models, Question, suggestions, unanswered
from labelbot.labels.vocabulary import Vocabulary
from labelbot.model import stored
from labelbot.model.acts import Cause
from labelbot.model.change import Change, Suggestion
from labelbot.model.github import Files, Pull
from labelbot.model.jobs import Job, JobKind
from labelbot.store.documents import Documents
from labelbot.tasks.configuration import load_config
from labelbot.tasks.learning.learner import learn_apart, lesson
from labelbot.tasks.scope import Scope

MIN_CONFIDENCE = 0.05
RESERVED_QUOTA = 0.5  # The share of the GraphQL budget that training leaves to other work.
_POSITION, _PAGE = stored.TRAINING_POSITION.of(FORMAT), stored.TRAINING_PAGE.of(FORMAT)
_MODELS, _EDITION = stored.MODELS.of(FORMAT), stored.MODELS_EDITION.of(FORMAT)


def train(scope: Scope, job: Job) -> list[Job]:
    documents = scope.documents()
    config = load_config(scope).config
    if not config.suggestions.enabled:
        documents.delete(_EDITION, _MODELS)
        return []
    again = Job(JobKind.TRAIN, scope.ref, background=True)
    if wait := _wait_for_quota(scope):
        return [replace(again, delay=wait)]
    if _read_more(scope, config):
        return [again]
    pages = documents.all(_PAGE)
    documents.put(_MODELS, learn_apart("".join(filter(None, pages.values()))))
    documents.put(_EDITION, uuid4().hex)
    documents.delete(_POSITION, *map(_PAGE.of, pages))
    return []


def suggest(scope: Scope, config: Config, pull: Pull, files: Files) -> tuple[Suggestion, ...]:
    """Return up to three labels each for the area and the topic that it lacks, likeliest first."""
    if not config.suggestions.enabled:
        return ()
    change = Change(pull.number, pull.title, author=pull.author, files=files.paths)
    found = suggestions(_models(scope), change, unanswered(pull.labels, pull.title, config))
    return tuple(suggestion for suggestion in found if suggestion.confidence >= MIN_CONFIDENCE)


def _models(scope: Scope) -> Models:
    edition = scope.documents().get(_EDITION)
    return _load(scope.documents(), edition) if edition else {}


@lru_cache(maxsize=4)
def _load(documents: Documents, edition: str) -> Models:
    """`edition` only keys the cache: it is new with every training, in whichever process."""
    models = documents.get(_MODELS) or {}
    try:
        return {Question(question): Model.from_json(model) for question, model in models.items()}
    except (KeyError, TypeError, ValueError):
        return {}  # Until the next training replaces them.


def _wait_for_quota(scope: Scope) -> float:
    quota = scope.repo.client.quota.get("graphql")
    if not quota or quota.remaining >= quota.limit * RESERVED_QUOTA:
        return 0
    return max(0, quota.resets_at - scope.now())


def _read_more(scope: Scope, config: Config) -> bool:
    """Store the next page of history. Return whether there is another."""
    documents = scope.documents()
    position = documents.get(_POSITION) or stored.Position()
    changes, following = read_page(scope.repo, position, MAX_EXAMPLES)
    page = "".join(_lessons(scope, config, changes))
    documents.put(_PAGE.of(position.seen), page)
    if following:
        documents.put(_POSITION, following)
    return following is not None


def _lessons(scope: Scope, config: Config, changes: list[Change]) -> Iterator[str]:
    """A model that learned from its own guesses would only grow surer of them."""
    guessed = scope.store.pulls.labels_caused_by(scope.ref.id, Cause.GUESS)
    kind_of = Vocabulary(config).kind
    for change in changes:
        chosen = (name for name in change.labels if (change.number, name.casefold()) not in guessed)
        if kinds := {label: kind for label in chosen if (kind := kind_of(label))}:
            yield lesson(change, kinds)
