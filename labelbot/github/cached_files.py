"""Files in the cache. What was read at a branch's last tip holds until a commit changes it."""

from collections.abc import Callable, Sequence

from labelbot.github.client import Repo
from labelbot.github.comparisons import steps_back

File = tuple[str, str]  # A commit's id, and a path.
Fetch = Callable[[Sequence[File]], Sequence[str | None]]
Listing = tuple[list[str], bool]  # Paths, and whether they are all that there are.


def texts_of(repo: Repo, files: Sequence[File], fetch: Fetch, kind: str) -> list[str | None]:
    """Return each file's text, or None if it does not exist. `fetch` reads those not known.

    `kind` keeps apart the ways of reading, which differ on links and encodings.
    """
    facts = repo.cache.stored.facts
    keys = {(sha, path): f"{kind} {sha} {path}" for sha, path in files}
    for (sha, path), key in keys.items():
        for step in steps_back(repo, sha) if key not in facts else ():
            if step.paths is None or path in step.paths:
                break
            if (earlier := f"{kind} {step.start} {path}") in facts:
                facts[key] = facts[earlier]
                break
    if unknown := [file for file, key in keys.items() if key not in facts]:
        facts |= zip(map(keys.__getitem__, unknown), fetch(unknown), strict=True)
    return [facts[keys[file]] for file in files]


def paths_at(repo: Repo, sha: str, fetch: Callable[[], Listing]) -> Listing:
    """Return the paths of the files at a commit, and call `fetch` if they are not known."""

    def brought_forward() -> Listing:
        changed: dict[str, bool] = {}
        for step in steps_back(repo, sha):
            if step.paths is None:
                break
            changed = step.paths | changed
            if earlier := repo.cache.stored.facts.pop(f"paths {step.start}", None):
                paths, is_whole = earlier
                return sorted(p for p in {*paths, *changed} if changed.get(p, True)), is_whole
        return fetch()

    return repo.cache.recall(tuple[list[str], bool], f"paths {sha}", brought_forward)
