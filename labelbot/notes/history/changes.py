"""Turning judged landings into changes, each under the PR and author that a reader should see."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass

from labelbot.model.change import Change, Status
from labelbot.notes.history.commit import Person, Pull
from labelbot.notes.history.landing import SHORT_ID, Landing, sole
from labelbot.notes.history.people import aliases, coauthors, may_be_bot
from labelbot.notes.history.subjects import ELLIPSIS, title_key
from labelbot.text.noteblock import read_notes

Pulls = Mapping[int, Pull | None]  # None for a number that GitHub says is no PR.


def lineage(landing: Landing, pulls: Pulls) -> list[int]:
    """Return the PRs that carried a change, from the one that landed it back to the original."""
    earlier: Sequence[int] = ()
    if len(landing.originals) == 1:
        earlier = lineage(landing.originals[0], pulls)
    if not earlier and landing.reland and landing.live:
        earlier = sole(landing.reland.numbers)
    if not earlier and landing.others and not landing.revert and not landing.carried():
        named = (pull for number in landing.others if (pull := pulls.get(number)))
        earlier = [pull.number for pull in named if title_key(pull.title) == landing.key]
    carried = sole(landing.carried())
    # A proxy says outright which PR to read, whatever else once held the same change.
    numbers = (
        (landing.number, *earlier, *carried)
        if landing.proxy
        else (landing.number, *carried, *earlier)
    )
    known = [number for number in numbers if number and pulls.get(number, True)]
    return list(dict.fromkeys(reversed(known)))[::-1] if len(known) > 1 else known


def authors(landing: Landing) -> list[Person]:
    """Return everyone who wrote it, the author first. A bot that only carried it is left out."""
    if len(landing.originals) == 1 and not landing.proxy:
        return authors(landing.originals[0])
    commits = [part.commit for part in landing.parts] or [landing.commit]
    people = [each for commit in commits for each in (commit.author, *coauthors(commit.body))]
    if len(people) > 1 and may_be_bot(people[0]) and (landing.proxy or landing.backport):
        del people[0]
    if landing.proxy and (login := landing.proxy.author):
        own = next((each for each in people if login.casefold() in aliases(each)), people[0])
        return [Person(login, "", login) if may_be_bot(own) else own._replace(login=login), *people]
    return people


@dataclass(frozen=True)
class Assembler:
    pull_url: str | None  # To which a number is appended.
    pulls: Pulls
    is_release_label: Callable[[str], bool]
    diffs_in: Callable[[str], tuple[str, ...]]
    veterans: Collection[str] | None  # The aliases of all who came before, if they are known.

    def changes(self, landings: Sequence[Landing]) -> tuple[Change, ...]:
        seen = set(self.veterans or ())
        for landing in landings:
            if landing.status is Status.ALREADY_RELEASED:
                seen.update(*map(aliases, authors(landing)))
        return tuple(
            self._change(group, numbers, seen) for group, numbers in self._groups(landings)
        )

    def _groups(self, landings: Sequence[Landing]) -> list[tuple[list[Landing], list[int]]]:
        """A PR that landed twice, or a change and its backport, ship as one."""
        groups: list[tuple[list[Landing], list[int]]] = []
        known: dict[Hashable, tuple[list[Landing], list[int]]] = {}
        for landing in landings:
            numbers = lineage(landing, self.pulls)
            group = ([landing], numbers)
            if landing.live and not landing.only_reverts:
                picked = sole(landing.backport.commits) if landing.backport else ()
                names = [*numbers[-1:], *(sha[:SHORT_ID] for sha in (landing.commit.sha, *picked))]
                group = next((known[name] for name in names if name in known), group)
                known.update(dict.fromkeys(names, group))
            if group[0][0] is landing:
                groups.append(group)
            else:
                group[0].append(landing)
                group[1][:0] = (number for number in numbers if number not in group[1])
        return groups

    def _change(self, group: list[Landing], numbers: list[int], seen: set[str]) -> Change:
        first = group[0]
        number = numbers[-1] if numbers else None
        pulls = [pull for each in numbers if (pull := self.pulls.get(each))]
        original = pulls[-1] if pulls else None
        author, *others = (person for landing in group for person in authors(landing))
        if original:
            author = author._replace(login=original.author)
        is_new = first.live and self.veterans is not None and seen.isdisjoint(aliases(author))
        if first.live:
            seen |= aliases(author)
        diffs = [diff for each in (*group, *first.originals) for diff in each.diffs]
        diffs += (diff for pull in pulls for diff in self.diffs_in(pull.body))
        return Change(
            number=number,
            title=original.title if original and ELLIPSIS not in original.title else _title(first),
            related=self._related(group, numbers),
            url=f"{self.pull_url}{number}" if number and self.pull_url else None,
            author=author.login,
            author_name=author.name,
            coauthors=_others(author, others),
            first_contribution=is_new,
            body=_body(first, pulls),
            branch=original.branch if original else None,
            commits=tuple(commit.sha for landing in group for commit in landing.commits()),
            files=tuple(dict.fromkeys(file for each in group for file in each.files or ())),
            diffs=tuple(dict.fromkeys(diffs)),
            labels=self._labels(first, pulls),
            status=first.status,
            reason=first.reason,
            evidence=tuple(sentence for landing in group for sentence in landing.evidence),
        )

    def _related(self, group: list[Landing], numbers: list[int]) -> tuple[int, ...]:
        related = numbers[:-1]
        for landing in group:
            related += (*landing.others, *landing.carried())
            related += (n for original in landing.originals for n in lineage(original, self.pulls))
        known = (n for n in related if n not in numbers[-1:] and self.pulls.get(n, True))
        return tuple(dict.fromkeys(known))

    def _labels(self, landing: Landing, pulls: list[Pull]) -> tuple[str, ...]:
        """A backport's or a proxy's own labels come first, but a reland takes the original's."""
        relanded = any(original.status is Status.REVERTED for original in landing.originals)
        for pull in reversed(pulls) if relanded or landing.reland else pulls:
            if any(map(self.is_release_label, pull.labels)):
                return pull.labels
        return pulls[-1].labels if pulls else ()


def _title(landing: Landing) -> str:
    if len(landing.originals) == 1:
        return _title(landing.originals[0])
    if landing.live and landing.reland and len(landing.reland.titles) == 1:
        return landing.reland.titles[0]
    return landing.backport.title if landing.backport and landing.carried() else landing.title


def _body(landing: Landing, pulls: list[Pull]) -> str:
    bodies = [pull.body for pull in pulls] or [
        each.commit.body for each in (landing, *landing.originals[:1])
    ]
    return next((body for body in bodies[:-1] if read_notes(body)), bodies[-1])


def _others(author: Person, people: list[Person]) -> tuple[str, ...]:
    names, seen = [], set(aliases(author))
    for someone in people:
        if seen.isdisjoint(aliases(someone)):
            # A name in git is whatever its owner typed, so it may not pass for a login.
            names.append(f"@{someone.login}" if someone.login else someone.name.lstrip("@"))
        seen |= aliases(someone)
    return tuple(names)
