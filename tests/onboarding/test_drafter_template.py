"""After `init`, a draft reads as Release Drafter's did."""

from labelbot.config.sources import File, assemble
from labelbot.notes.template import draft_name, draft_tag, templated
from labelbot.starter.drafter_template import TEMPLATE_PATH
from labelbot.starter.propose import propose
from tests.notes.samples import BREAKING, change, release

DRAFTER = r"""
name-template: 'Kettle $NEXT_MINOR_VERSION 🌈'
tag-template: 'v$NEXT_MINOR_VERSION'
category-template: '### $TITLE'
change-template: '- $TITLE [@$AUTHOR] (#$NUMBER)'
categories:
  - {title: Mended, label: bug}
replacers:
  - {search: '/cve-(\d+)/gi', replace: 'https://example.org/$1'}
  - {search: '/Mend/', replace: 'Patch'}
  - {search: 'a.b', replace: '$$'}
  - {search: '/(?<=a)b/g', replace: ''}
header: "{{ Hello }} $NOBODY\n\n"
template: |
  $CHANGES

  $OWNER/$REPOSITORY: $PREVIOUS_TAG...v$NEXT_MINOR_VERSION, by $CONTRIBUTORS
"""


def started(files):
    draft = propose(files.get, None)
    config = assemble(File("labelbot.yml", draft.text()), (files | draft.files).get).config
    return config, "\n".join(draft.left)


def test_templates_and_replacers_are_carried_over():
    config, left = started({".github/release-drafter.yml": DRAFTER})
    notes = release(
        change(2, "Mend CVE-12 in a.b and a-b", "bug", author="ann"),
        change(3, "Tidy <up>", author_name="Bob Ray"),
        config=config,
        new="HEAD",
    )

    assert templated(notes, config) == (
        "{{ Hello }} $NOBODY\n\n- Tidy &lt;up> (#3)\n\n### Patched\n\n"
        "- Mend https://example.org/12 in $ and a-b [@ann] (#2)\n\n"
        "octo/widgets: v1.0.0...v1.1.0, by @ann and Bob Ray\n"
    )
    assert (draft_tag(notes, config), draft_name(notes, config)) == ("v1.1.0", "Kettle 1.1.0 🌈")
    assert "$NOBODY stays as text" in left
    assert "replacers[3]: not a valid regular expression" in left


def test_a_breaking_change_keeps_its_heading_and_an_empty_release_says_so():
    config, _ = started({".github/release-drafter.yml": "template: $CHANGES"})

    notes = release(change(2, "Drop it", BREAKING), change(3, "fix: Mend it"), config=config)

    assert templated(notes, config) == "* Mend it (#3)\n\n## Breaking changes\n\n* Drop it (#2)\n"
    assert templated(release(), config) == "* No changes\n"


def test_a_template_file_that_exists_is_left_alone():
    config, left = started({".github/release-drafter.yml": DRAFTER, TEMPLATE_PATH: "Ours"})

    assert config.notes.template is None
    assert f"{TEMPLATE_PATH} exists" in left
