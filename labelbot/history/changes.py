"""Turning judged landings into changes, each under the PR and author that a reader should see."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from labelbot.history.commit import Person, Pull, Pulls
from labelbot.history.findings import Findings
from labelbot.history.landed import head_branch
from labelbot.history.landing import Landing, sole, unique
from labelbot.history.people import (
    aliases,
    coauthors,
    fuller_names,
    is_product,
    may_be_bot,
    same_person,
)
from labelbot.history.subjects import title_key
from labelbot.model.change import Change, Status


class Credits(NamedTuple):
    """Whose change a landing is, and what it is called."""

    findings: Findings
    pulls: Pulls

    def lineage(self, landing: Landing) -> list[int]:
        """Return the PRs that carried a change, from the one that landed it back to the first."""
        numbers = [landing.number] if landing.number else []
        if landing.refers_back or landing in self.findings.about:
            several = len(self.findings.originals(landing)) > 1 and landing.backport
            carried, earlier = () if several else sole(landing.carried()), self._earlier(landing)
            # A proxy says outright which PR to read, whatever else once held the same change.
            numbers += (*earlier, *carried) if landing.proxy else (*carried, *earlier)
            numbers = [n for n in reversed(unique(numbers[::-1])) if self.pulls.get(n, True)]
        return numbers

    def related(self, landing: Landing, besides: int | None) -> list[int]:
        """Return the further PRs that it names, and those of its originals."""
        numbers = [*landing.others, *landing.carried()]
        if landing.through:
            numbers.append(landing.through)
        for original in self.findings.originals(landing):
            numbers += self.lineage(original)
        return numbers and [n for n in numbers if n != besides and self.pulls.get(n, True)]

    def authors(self, landing: Landing) -> list[Person]:
        """Return everyone who wrote it, the author first, but for a bot that only carried it."""
        if not landing.proxy and (original := self.original(landing)):
            return self.authors(original)
        people = []
        for each in self.parts(landing) or (landing,):
            people += [each.commit.author, *coauthors(each.commit.body)]
        if len(people) > 1 and (landing.proxy or landing.backport) and may_be_bot(people[0]):
            del people[0]
        if landing.proxy and (login := landing.proxy.author):
            own = next((each for each in people if login.casefold() in aliases(each)), people[0])
            people.insert(
                0, Person(login, "", login) if may_be_bot(own) else own._replace(login=login)
            )
        return people

    def title(self, landing: Landing) -> str:
        if original := self.original(landing):
            return self.title(original)
        if landing.relanded_title and self.findings.is_new(landing):
            return landing.relanded_title
        backport = landing.backport
        is_named = backport and (landing.carried() or backport.quotes_title)
        return backport.title if backport and is_named else landing.title

    def original(self, landing: Landing) -> Landing | None:
        originals = self.findings.originals(landing)
        return originals[0] if len(originals) == 1 else None

    def parts(self, landing: Landing) -> Sequence[Landing]:
        """Return a PR's commits, less those that shipped before the rest or did not last."""
        is_split = landing.parts and self.findings.is_new(landing)
        return self.findings.new(landing.parts) if is_split else landing.parts

    def _earlier(self, landing: Landing) -> Sequence[int]:
        if (original := self.original(landing)) and (numbers := self.lineage(original)):
            return numbers
        if landing.reland and landing.reland.certain:
            return sole(landing.reland.numbers) if self.findings.is_new(landing) else ()
        if landing.revert or landing.carried():
            return ()
        named = (pull for number in landing.others if (pull := self.pulls.get(number)))
        return [pull.number for pull in named if title_key(pull.title) == landing.key]


class _Group(NamedTuple):
    """The landings that make one change, and their lineage."""

    landings: list[Landing]
    numbers: list[int]
    evidence: tuple[str, ...] = ()


class Assembler(NamedTuple):
    credits: Credits
    pull_url: str | None  # To which a number is appended.
    is_release_label: Callable[[str], bool]
    diffs_in: Callable[[str], tuple[str, ...]]
    has_note: Callable[[str], bool]  # Whether a description gives wording.

    def changes(self, landings: Sequence[Landing], known: Iterable[str]) -> tuple[Change, ...]:
        """Return the changes, given the aliases of everyone `known` from earlier releases."""
        seen, changes = set(known), []
        for landing in self.credits.findings.having(Status.ALREADY_RELEASED, among=landings):
            seen.update(*map(aliases, self.credits.authors(landing)))
        made = list(map(self._change, self._groups(landings)))
        logins = _logins_of_coauthors(people for _, people in made if len(people) > 1)
        fuller = fuller_names(someone for _, people in made for someone in people)
        for change, people in made:
            if not change.author and (login := logins.get(people[0].name)):
                change = change.but(author=login)
            if renamed := {each.name: fuller[each] for each in people if each in fuller}:
                change = change.but(
                    author_name=fuller.get(people[0], people[0].name),
                    coauthors=unique([renamed.get(name, name) for name in change.coauthors]),
                )
            if change.status.shipped:
                names = aliases(people[0])
                change = change.but(first_contribution=True) if seen.isdisjoint(names) else change
                seen |= names
            changes.append(change)
        return tuple(changes)

    def _groups(self, landings: Sequence[Landing]) -> list[_Group]:
        """Group a PR that landed twice, or a change and its backport, since they ship as one."""
        credits, findings = self.credits, self.credits.findings
        groups: list[_Group] = []
        known: dict[Hashable, _Group] = {}
        for landing in landings:
            groups += self._split_off(landing) if landing.parts else ()
            numbers = credits.lineage(landing)
            names: list[Hashable] = []
            if findings.is_new(landing):
                names.append(findings.first_original(landing).commit.sha)
                if not findings.only_reverts(landing):
                    names += (*numbers[-1:], landing.commit.sha, *sole(landing.picked()))
            if known.keys().isdisjoint(names):
                groups.append(group := _Group([landing], numbers))
            else:
                group = next(known[name] for name in names if name in known)
                group.landings.append(landing)
                group.numbers[:0] = [each for each in numbers if each not in group.numbers]
            for name in names:
                known[name] = group
        return groups

    def _split_off(self, whole: Landing) -> Iterator[_Group]:
        kept = {*self.credits.parts(whole)}
        for part in (each for each in whole.parts if each not in kept):
            numbers = [each for each in self.credits.lineage(part) if each != whole.number]
            yield _Group([part], numbers, (f"It is one commit of #{whole.number}.",))

    def _change(self, group: _Group) -> tuple[Change, list[Person]]:
        """Return the change and everyone who wrote it, the author first."""
        credits, findings = self.credits, self.credits.findings
        first, number = group.landings[0], group.numbers[-1] if group.numbers else None
        people, commits, related = [], [], group.numbers[:-1]
        files: tuple[str, ...] = ()
        diffs: list[str] = []
        evidence: list[str] = []
        for landing in group.landings:
            people += credits.authors(landing)
            for commit in landing.commits(credits.parts(landing)):
                commits.append(commit.sha)
            files = unique([*files, *(landing.files or ())]) if files else landing.files or ()
            diffs += landing.diffs
            evidence += landing.evidence + findings.evidence(landing)
            related += credits.related(landing, besides=number)
        originals = findings.originals(first)
        for original in originals:
            diffs += original.diffs
        pulls = list(filter(None, map(credits.pulls.get, group.numbers))) if credits.pulls else []
        if pulls:
            people[0] = people[0]._replace(login=pulls[-1].author)
        body = first.commit.body
        status, reason = findings.status(first)
        change = Change(
            number=number,
            title=credits.title(first),
            related=unique(related),
            url=f"{self.pull_url}{number}" if number and self.pull_url else None,
            author=people[0].login,
            author_name=people[0].name,
            coauthors=_others(people[0], people[1:]) if len(people) > 1 else (),
            body=originals[0].commit.body if originals and not self.has_note(body) else body,
            head_branch=head_branch(findings.first_original(first).commit.subject),
            commits=tuple(commits),
            files=files,
            diffs=unique(diffs),
            status=status,
            reason=reason,
            evidence=(*evidence, *group.evidence),
        )
        return self._with_pulls(change, first, pulls) if pulls else change, people

    def _with_pulls(self, change: Change, first: Landing, pulls: list[Pull]) -> Change:
        """Let the PRs of a change's lineage speak in place of its commits."""
        original, bodies = self._first_landed(first) or pulls[-1], [pull.body for pull in pulls]
        return change.but(
            title=original.title,
            body=next(filter(self.has_note, bodies[:-1]), bodies[-1]),
            branch=pulls[-1].branch,
            head_branch=pulls[-1].head_branch,
            milestone=pulls[-1].milestone,
            diffs=unique([*change.diffs, *(d for body in bodies for d in self.diffs_in(body))]),
            labels=self._labels(first, pulls, original),
        )

    def _first_landed(self, landing: Landing) -> Pull | None:
        """Return the PR that first landed a reland, even if a proxy gives it another number."""
        original = self.credits.original(landing)
        if not original or not self.credits.findings.has(original, Status.REVERTED):
            return None
        numbers = self.credits.lineage(original)
        return self.credits.pulls.get(numbers[-1]) if numbers else None

    def _labels(self, landing: Landing, pulls: list[Pull], original: Pull) -> tuple[str, ...]:
        """Prefer a backport's or a proxy's own labels, but for a reland the original's."""
        findings = self.credits.findings
        relanded = any(findings.has(each, Status.REVERTED) for each in findings.originals(landing))
        for pull in (original, *reversed(pulls)) if relanded or landing.reland else pulls:
            if any(map(self.is_release_label, pull.labels)):
                return pull.labels
        return original.labels


def _logins_of_coauthors(teams: Iterable[Sequence[Person]]) -> dict[str, str]:
    """Map the full names of co-authors to their logins, where their addresses give those.

    A change keeps only the login, so one who is an author elsewhere would be thanked twice.
    """
    return {
        each.name: each.login
        for people in teams
        for each in people[1:]
        if each.login and " " in each.name and not same_person(each, people[0])
    }


def _others(author: Person, people: list[Person]) -> tuple[str, ...]:
    names, seen = [], set(aliases(author))
    for someone in people:
        if seen.isdisjoint(aliases(someone)) and not is_product(someone):
            # A name in git is whatever its owner typed, so it may not pass for a login.
            names.append(f"@{someone.login}" if someone.login else someone.name.lstrip("@"))
        seen |= aliases(someone)
    return tuple(names)
