"""Whether a PR's labels and words are enough for the release notes."""

from dataclasses import dataclass, replace
from enum import Enum

from labelbot.config.gate import Mode
from labelbot.config.root import Config
from labelbot.diffs.stacks import is_stack_branch
from labelbot.labels.catalog import Catalog
from labelbot.labels.vocabulary import Kind
from labelbot.model.change import Change, Status
from labelbot.model.github import Pull
from labelbot.notes.placement import Placement, Placer
from labelbot.notes.wording import word
from labelbot.text.markdown import code
from labelbot.text.patterns import name_matches


class Need(Enum):
    AREA = "an area label"
    TOPIC = "a topic label"
    FEWER_AREAS = "fewer area labels"
    NOTE = "a written note"


@dataclass(frozen=True, slots=True)
class GateVerdict:
    needs: tuple[Need, ...] = ()
    exemption: str | None = None  # Why nothing is needed. It completes "because ...".
    withheld: tuple[str, ...] = ()  # Reserved labels, which its words may not stand in for.


def blocks(config: Config, catalog: Catalog) -> bool:
    """Whether an unmet need makes the check red."""
    if config.gate.mode is Mode.AUTO:
        return config.from_file or catalog.has_areas
    return config.gate.mode is Mode.BLOCK


def judge(pull: Pull, config: Config, catalog: Catalog) -> GateVerdict:
    placed = place(pull, config)
    needs = _needs(pull, placed, config, catalog)
    exemption = _exemption(pull, config) if needs else None
    return GateVerdict(() if exemption else needs, exemption, placed.withheld)


def place(pull: Pull, config: Config) -> Placement:
    """Return where the notes would put a PR."""
    # Rules have had their say in the PR's labels, and an author's exemption is judged apart.
    change = as_change(pull)
    return Placer(config).place(change, word(change, config.wording))


def as_change(pull: Pull) -> Change:
    """Return what wording and placing read of a PR, but for its author."""
    return Change(
        pull.number,
        pull.title,
        body=pull.body,
        fragments=pull.fragments,
        labels=pull.labels,
        by_writer=pull.by_writer,
    )


def meets(need: Need, label: str, config: Config, catalog: Catalog) -> bool:
    """Whether this label is one of those that `need` asks for."""
    kind = catalog.vocabulary.kind(label)
    if need is Need.AREA:
        return kind is Kind.AREA
    # Where a project has no areas, or follows GitHub's release.yml, any section is a topic.
    by_section = config.notes.release_file or not catalog.has_areas
    in_section = bool(by_section) and kind is not Kind.SKIP and catalog.vocabulary.places(label)
    return need is Need.TOPIC and (kind is Kind.TOPIC or in_section)


def _needs(pull: Pull, placed: Placement, config: Config, catalog: Catalog) -> tuple[Need, ...]:
    vocabulary, gate = catalog.vocabulary, config.gate
    is_marked = _needs_note_for_topic(placed, config)
    if placed.status is Status.HIDDEN:
        # Writing `none` is no way round a note that a topic calls for. A skip label is.
        declines = is_marked and place(replace(pull, body="", fragments=()), config).status.shown
        return (Need.NOTE,) if declines else ()
    is_typed = gate.typed_note_suffices and _has_typed_note(pull, placed, config)
    has_topic = placed.topics or any(meets(Need.TOPIC, n, config, catalog) for n in pull.labels)
    named_by_github = config.notes.release_file and any(map(vocabulary.places, pull.labels))
    unmet = {
        Need.AREA: catalog.has_areas and not (placed.areas or named_by_github or is_typed),
        Need.TOPIC: not has_topic
        and (gate.require_topic or not (catalog.has_areas or placed.areas)),
        Need.FEWER_AREAS: gate.max_areas and len(placed.areas) > gate.max_areas,
        Need.NOTE: (gate.require_note or is_marked) and not any(n.text for n in placed.notes),
    }
    return tuple(need for need in Need if unmet[need])


def _has_typed_note(pull: Pull, placed: Placement, config: Config) -> bool:
    """A label may overrule a note's topic in `placed`, and must not turn the check red by that."""
    notes = word(as_change(pull), config.wording).notes
    return bool(notes) and all(note.topic for note in notes) and not placed.withheld


def _needs_note_for_topic(placed: Placement, config: Config) -> bool:
    wanted = config.gate.require_note_for
    names = (*placed.topics, *(name for kind in placed.kinds for name in (kind.value, kind.topic)))
    return any(name_matches(wanted, name) for name in names)


def _exemption(pull: Pull, config: Config) -> str | None:
    gate = config.gate
    excluded = config.notes.exclude
    exempt = (name.removeprefix("@") for name in gate.exempt_authors)
    if pull.author and (name_matches(exempt, pull.author) or excluded.has_author(pull.author)):
        return f"PRs by {code(pull.author)} are exempt"
    if name_matches(gate.exempt_branches, target_branch(pull)):
        return f"PRs into {code(target_branch(pull))} are exempt"
    return "drafts are exempt" if pull.draft and gate.exempt_drafts else None


def target_branch(pull: Pull) -> str:
    """A PR in a stack is opened against the one below it, but lands on the stack's base."""
    if pull.stack:
        return pull.stack.base_ref
    return pull.default_branch if is_stack_branch(pull.base_ref) else pull.base_ref
