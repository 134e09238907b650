"""Turning judged landings into changes, each under the PR and author that a reader should see."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from labelbot.history.commit import Person, Pull
from labelbot.history.landing import Landing, sole, unique
from labelbot.history.people import aliases, coauthors, may_be_bot
from labelbot.history.subjects import title_key
from labelbot.model.change import Change, Status
from labelbot.text.noteblock import read_notes

Pulls = Mapping[int, Pull | None]  # None for a number that GitHub says is no PR.

_BLANK = Change(None, "")  # Copying this is far quicker than making a new one.


def lineage(landing: Landing, pulls: Pulls) -> list[int]:
    """Return the PRs that carried a change, from the one that landed it back to the original."""
    numbers = [landing.number] if landing.number else []
    if landing.refers_back:
        carried, earlier = sole(landing.carried()), _earlier(landing, pulls)
        # A proxy says outright which PR to read, whatever else once held the same change.
        numbers += (*earlier, *carried) if landing.proxy else (*carried, *earlier)
        numbers = [n for n in reversed(unique(numbers[::-1])) if pulls.get(n, True)]
    return numbers


def authors(landing: Landing) -> list[Person]:
    """Return everyone who wrote it, the author first. A bot that only carried it is left out."""
    if len(landing.originals) == 1 and not landing.proxy:
        return authors(landing.originals[0])
    people = []
    for each in landing.parts or (landing,):
        people += [each.commit.author, *coauthors(each.commit.body)]
    if len(people) > 1 and (landing.proxy or landing.backport) and may_be_bot(people[0]):
        del people[0]
    if landing.proxy and (login := landing.proxy.author):
        own = next((each for each in people if login.casefold() in aliases(each)), people[0])
        return [Person(login, "", login) if may_be_bot(own) else own._replace(login=login), *people]
    return people


class _Group(NamedTuple):
    """The landings that make one change, and their lineage."""

    landings: list[Landing]
    numbers: list[int]


class Assembler(NamedTuple):
    pull_url: str | None  # To which a number is appended.
    pulls: Pulls
    is_release_label: Callable[[str], bool]
    diffs_in: Callable[[str], tuple[str, ...]]

    def changes(
        self, landings: Sequence[Landing], veterans: Callable[[], Iterable[str]]
    ) -> tuple[Change, ...]:
        """`veterans` gives the aliases of the people whose work an earlier release holds."""
        authored = [self._change(*group) for group in self._groups(landings)]
        seen = set(veterans())  # As late as can be, since it may have to be waited for.
        for landing in landings:
            if landing.status is Status.ALREADY_RELEASED:
                seen.update(*map(aliases, authors(landing)))
        changes = []
        for change, author in authored:
            is_first = False
            if change.status.shipped:
                is_first = seen.isdisjoint(aliases(author))
                seen |= aliases(author)
            changes.append(change.but(first_contribution=True) if is_first else change)
        return tuple(changes)

    def _groups(self, landings: Sequence[Landing]) -> list[_Group]:
        """A PR that landed twice, or a change and its backport, ship as one."""
        groups: list[_Group] = []
        known: dict[Hashable, _Group] = {}
        for landing in landings:
            numbers, group = lineage(landing, self.pulls), None
            ships = landing.live and not landing.only_reverts
            names = [*numbers[-1:], landing.commit.sha, *_sources(landing)] if ships else []
            for name in names:
                group = group or known.get(name)
            if group:
                group.landings.append(landing)
                group.numbers[:0] = [each for each in numbers if each not in group.numbers]
            else:
                groups.append(group := _Group([landing], numbers))
            for name in names:
                known[name] = group
        return groups

    def _change(self, group: list[Landing], numbers: list[int]) -> tuple[Change, Person]:
        first, number = group[0], numbers[-1] if numbers else None
        pulls = [pull for each in numbers if (pull := self.pulls.get(each))] if self.pulls else []
        people, commits, related = [], [], numbers[:-1]
        files: list[str] = []
        diffs: list[str] = []
        evidence: list[str] = []
        for landing in group:
            people += authors(landing)
            commits += [commit.sha for commit in landing.commits()]
            files += landing.files or ()
            diffs += landing.diffs
            evidence += landing.evidence
            related += self._related(landing, number) if landing.refers_back else ()
        for earlier in first.originals:
            diffs += earlier.diffs
        for pull in pulls:
            diffs += self.diffs_in(pull.body)
        original = self._original(first) or (pulls[-1] if pulls else None)
        author = people[0]._replace(login=pulls[-1].author) if pulls else people[0]
        change = _BLANK.but(
            number=number,
            title=original.title if original else _title(first),
            related=unique(related),
            url=f"{self.pull_url}{number}" if number and self.pull_url else None,
            author=author.login,
            author_name=author.name,
            coauthors=_others(author, people[1:]) if len(people) > 1 else (),
            body=_body(first, pulls) if pulls or first.originals else first.commit.body,
            branch=pulls[-1].branch if pulls else None,
            commits=tuple(commits),
            files=unique(files) if len(group) > 1 else tuple(files),
            diffs=unique(diffs),
            labels=self._labels(first, pulls, original) if original else (),
            status=first.status,
            reason=first.reason,
            evidence=tuple(evidence),
        )
        return change, author

    def _related(self, landing: Landing, credited: int | None) -> list[int]:
        earlier = (n for original in landing.originals for n in lineage(original, self.pulls))
        numbers = (*landing.others, *landing.carried(), *earlier)
        return [number for number in numbers if number != credited and self.pulls.get(number, True)]

    def _original(self, landing: Landing) -> Pull | None:
        """The PR that first landed a reland, even if a proxy gives the change another number."""
        if len(landing.originals) != 1 or landing.originals[0].status is not Status.REVERTED:
            return None
        numbers = lineage(landing.originals[0], self.pulls)
        return self.pulls.get(numbers[-1]) if numbers else None

    def _labels(self, landing: Landing, pulls: list[Pull], original: Pull) -> tuple[str, ...]:
        """A backport's or a proxy's own labels come first, but a reland takes the original's."""
        relanded = any(each.status is Status.REVERTED for each in landing.originals)
        for pull in (original, *reversed(pulls)) if relanded or landing.reland else pulls:
            if any(map(self.is_release_label, pull.labels)):
                return pull.labels
        return original.labels


def _sources(landing: Landing) -> Sequence[str]:
    """The commit that it copies, if there is just one."""
    if not landing.refers_back:
        return ()
    return (*sole(landing.picked()), *(each.commit.sha for each in sole(landing.originals)))


def _earlier(landing: Landing, pulls: Pulls) -> Sequence[int]:
    if len(landing.originals) == 1 and (numbers := lineage(landing.originals[0], pulls)):
        return numbers
    if landing.reland and landing.reland.certain:
        return sole(landing.reland.numbers) if landing.live else ()
    if landing.revert or landing.carried():
        return ()
    named = (pull for number in landing.others if (pull := pulls.get(number)))
    return [pull.number for pull in named if title_key(pull.title) == landing.key]


def _title(landing: Landing) -> str:
    if len(landing.originals) == 1:
        return _title(landing.originals[0])
    if landing.reland and landing.live and (title := landing.relanded_title):
        return title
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
