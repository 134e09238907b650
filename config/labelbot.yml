# yaml-language-server: $schema=labelbot.schema.json
# Generated from the code by `make generate`. Do not edit.
#
# Every key of .github/labelbot.yml, with its default. Copy only those that you change. A list or a
# mapping that you give replaces the default one.

# The `release-notes` check and its reminder.
gate:
  # `block` fails the check, `advise` never makes it red, and `off` posts no check or reminder.
  # `auto` blocks once the repository has area labels or a config file, and advises until then.
  mode: auto
  # Whether a PR needs a topic as well as an area.
  require_topic: false
  # Whether every PR needs a written note: a block, a fragment, a line or a section.
  require_note: false
  # Topics, or kinds of topic such as `breaking`, whose PRs need a written note.
  require_note_for: []
  # Whether a note that names its topic passes the check without an area label.
  typed_note_suffices: true
  # The most area labels that one PR may have. Unset, there is no limit.
  max_areas: null
  # Authors whose PRs pass without a label. `*` is a wildcard.
  exempt_authors: ['dependabot[bot]', 'renovate[bot]', 'pre-commit-ci[bot]']
  # PRs into these base branches pass without a label. `*` is a wildcard.
  exempt_branches: []
  # Whether a draft passes until it is ready for review.
  exempt_drafts: false
  # Whether a PR that lacks a label gets a reminder comment.
  remind: true
  # How long a new PR has to get its label before the reminder is posted.
  grace_seconds: 5
  # A label that marks each PR whose labels do not yet satisfy the check, for maintainers to filter
  # by. It is created when first used. Unset, no PR is marked.
  needs_label: null
  # Your own page on release-note labels, linked from the reminder and the check.
  help_url: null

# Which labels are areas, topics and skips.
labels:
  # A label that starts with one of these names an area.
  area_prefixes: ['release notes:']
  # A label that starts with one of these names a topic.
  topic_prefixes: ['topic:']
  # Labels that pass the check and keep a change out of the notes.
  skip: ['release notes: none', 'topic: not user facing']
  # Further area labels, each with the area that it names.
  areas: {}
  # Further topic labels, each with the topic that it names.
  topics:
    bug: bug fixes
    enhancement: improvements
    documentation: docs
  # The topic that a conventional title prefix gives a PR that has no topic label. Each is also
  # known spelt out, in brackets and as an emoji. A `!`, as in `fix!:`, gives `bc breaking`. With
  # none, titles give no topic.
  title_prefixes:
    feat: new features
    fix: bug fixes
    perf: performance
    enh: improvements
    docs: docs
    security: security
    deprecate: deprecation
    deps: dependencies
    revert: reverts
    build: devs
    chore: devs
    ci: devs
    refactor: devs
    style: devs
    test: devs
  # Labels that labelbot may create when they are first used. Skip labels always are. An entry
  # takes: name, description, color.
  declared: []

# Comment commands and who may use them.
commands:
  # The names that the bot answers to, besides the App's own.
  handles: [labelbot, bot]
  # Verbs, such as `merge`, that are left to another bot which shares a handle.
  ignore_verbs: []
  # Bots whose commands are run, with the rights of triage. `*` is a wildcard.
  allowed_bots: []
  # Further labels that the author of a PR or issue may set on it. `*` is a wildcard.
  author_labels: []
  # Labels that anyone may set on any PR or issue. `*` is a wildcard.
  open_labels: []
  # Labels that need write access, whatever else would allow them. `*` is a wildcard.
  reserved_labels: []

# How the release notes are laid out.
notes:
  # `topic` puts areas within topics, and `area` puts topics within areas. Unset, it is `topic`,
  # unless most changes are guessed to belong to one of several backends.
  group_by: null
  # Headings for topics and labels, in order; a change goes to the first that takes it. Other topics
  # keep their default sections. With none, `.github/release.yml` is followed. An entry takes:
  # title, topics, labels, exclude, kind.
  sections: []
  # Headings for areas, in order. Other areas follow alphabetically. An entry takes: title, areas,
  # title_prefixes.
  areas: []
  # Changes that are hidden.
  exclude:
    # Changes that have one of these labels.
    labels: []
    # Changes by one of these logins.
    authors: []
  # Bracketed tags to drop from the start of titles, besides `[BE]`, `[1/N]` and the like.
  noise: []
  # Whether to guess the topic and the area of a change that nothing else places. Without guesses,
  # such changes stand under Uncategorized.
  guess: true
  # A list of more entries than this is folded. 0 never folds.
  fold_after: 25
  # Notes of more entries than this get a table of contents. 0 never adds one.
  contents_after: 60
  # Whether each entry names its author.
  authors: true
  # Whether the notes end with a list of contributors.
  contributors: true
  # Whether Markdown entries show their internal diff ids.
  diff_ids: false
  # Whether a draft release is kept current for the default branch, each release branch and each
  # package. The App or the workflow needs write access to contents.
  keep_draft: false
  # The branches that releases are made from, besides the default one. Unset, those of
  # `diffs.release_branches` whose names hold a number.
  release_branches: null
  # The path of a Jinja template in the repository. It shapes the notes, the draft release and the
  # changelog.
  template: null
  # Whether `template` shapes the changelog too. If not, that keeps its own form.
  template_in_changelog: true
  # A template for the name of a draft release, such as `Widgets {{ version }}`.
  draft_name: null
  # A template for the tag that the server's draft proposes, such as `v{{ version }}`.
  draft_tag: null

# The parts of a monorepo that have tags of their own. With none, they are found from the tags and
# the manifests. An entry takes: name, path, tag_prefix, changelog.
packages: []

# Where authors write their entries.
wording:
  # A line of a PR's description that starts with one of these and a colon is its entry. `none`
  # there hides the change.
  lines: [changelog]
  # Headings of a PR's description whose text is its entry, such as `Release notes`.
  sections: []
  # Whether the fragments of towncrier, changesets and changie are read.
  fragments: true

# How a PR asks to be picked to a release branch.
picks:
  # Labels that ask for a pick. One that holds a version asks only for that series. `*` is a
  # wildcard.
  labels: ['*backport*', '*cherry*pick*']
  # Labels that do not ask, though `labels` fits them.
  not_labels:
    - '*backported*'
    - '*picked*'
    - '*done*'
    - no*
    - '*skip*'
    - '*declined*'
    - '*rejected*'
  # Whether a milestone asks for a pick, if its version is of the branch's series.
  milestones: true

# Telling PRs and issues which release has them.
released:
  # Whether the server, or the action, marks a release when it is published.
  on_publish: false
  # Whether `on_publish` marks candidates and other prereleases too.
  prereleases: true
  # Whether to mark by a comment.
  comment: true
  # The comment, as one line of Markdown. `{releases}` stands for the links to them.
  message: Released in {releases}.
  # A label to mark by, such as `released`. `{tag}` in it stands for the tag.
  label: null
  # Whether to mark the issues that a change closed too.
  issues: true

# Labels that are added without asking.
rules:
  # Labels to add by paths, title, branch and author. An entry takes: label, any_file, all_files,
  # title, branch, base_branch, author.
  add: []
  # For a label, the labels that come with it. `*` in the first stands for any text.
  implies: {}
  # Marks PRs that touch only tests, docs or CI.
  not_user_facing:
    # Whether a PR that changes only these paths gets the label.
    enabled: false
    # The label to add.
    label: 'topic: not user facing'
    # Where the tests, docs and CI are.
    paths:
      - '**/{test,tests,testing,testdata,__tests__}/**'
      - '**/{test_*.py,conftest.py,*_test.*,*.test.*,*.spec.*}'
      - '{doc,docs}/**'
      - '**/*.{md,rst}'
      - '{.github,.ci,.circleci,.buildkite,ci}/**'
      - '{.gitlab-ci.yml,.travis.yml,.pre-commit-config.yaml,.readthedocs.y*ml,Jenkinsfile}'
  # The path of an actions/labeler file to follow too, usually `.github/labeler.yml`.
  labeler: null

# Labels that are learned from the repository's merged PRs.
suggestions:
  # Whether to learn from merged PRs and suggest labels.
  enabled: true
  # The confidence, such as 0.9, from which a suggestion is applied. By default, none is.
  apply_above: null

# People and teams who are copied in on a label.
subscriptions:
  # For a label, the logins and `org/team`s to copy in. `*` in it stands for any text.
  labels: {}
  # The number of an issue whose description has lines that read `* label @a @b`.
  tracking_issue: null

# Changes exported from an internal review system.
diffs:
  # The review systems in use. An entry takes: name, trailer, pattern, url, reviewers_trailer,
  # backout_trailer.
  systems:
    - name: Phabricator
      trailer: Differential Revision
      pattern: \bD[0-9]+\b
      url: https://www.internalfb.com/diff/{id}
      reviewers_trailer: Reviewed By
      backout_trailer: Original Phabricator Diff
  # The accounts whose notices and descriptions are believed. `*` is a wildcard.
  exporters: [facebook-github-bot, 'facebook-github-tools[bot]', 'meta-codesync[bot]']
  # Regular expressions for how each kind of notice starts, without its bold marks. A group named
  # `who` finds the person who acted.
  notices:
    # The PR was made or updated from a diff.
    exported: '@(?P<who>[\w-]+) has exported this pull request|This pull request (?:was|has been) exported'
    # A diff was made or updated from the PR.
    imported: '@(?P<who>[\w-]+) has imported this pull request|This pull request (?:was|has been) imported'
    # The writer accepted the diff internally.
    reviewed: Review automatically exported from
    # The PR no longer has a diff.
    unlinked: '@(?P<who>[\w-]+) has unlinked this pull request|This pull request (?:was|has been) unlinked'
    # The change landed, as the commit that follows.
    landed: '@(?P<who>[\w-]+) merged this pull request in|This pull request has been merged in'
    # The commit that follows undid the change.
    reverted: This pull request has been reverted by
  # Whether a PR that has a diff gets a comment about it.
  comment: true
  # The labels that mark a PR's state. `null` turns one off.
  labels:
    # For a PR that was exported from a diff.
    exported: exported
    # For a PR that was imported into a diff.
    imported: imported
    # For a PR that a commit landed, and that GitHub shows as closed, not merged.
    landed: landed
    # For any of those, once it is reverted.
    reverted: reverted
  # Whether an exporter's notices are hidden when they repeat an earlier one.
  minimize_notices: false
  # The fields sent to the diff endpoint that may reach GitHub.
  public: [id, version, status, accepted_by, labels, note]
  # The keys of lines by which an author sets release-note labels.
  label_trailers: [Release Notes]
  # Where a commit lands a PR, besides the default branch. `*` is a wildcard.
  release_branches: [release/*, release-*, releases/*, stable/*]

# The comment that summarises CI failures.
ci:
  # Whether each PR gets a comment that summarises its CI.
  enabled: false
  # Whether the comment is first posted when a job has failed, and not at the first result.
  only_on_failure: false
  # Links under the headline, such as a docs preview. An entry takes: text, url.
  links: []
  # The branch to rebase onto when trunk is broken. Unset, it is the PR's base branch.
  rebase_onto: null
  # Jobs whose failures are shown apart and are never evidence. A job is named `job` or `workflow /
  # job`, and `*` is a wildcard.
  unstable: []
  # Jobs, such as lint and build, that are never called flaky. `*` is a wildcard.
  never_flaky: []
  # Regular expressions for the parts of a job's name that only say which shard it is, or which of
  # several equal runners it had. Jobs that differ in no other part are compared.
  shards: []
  # Failures that are known to be flaky. An entry takes: failure, jobs, url.
  flaky: []
  # Your own rules for finding a failure in a log.
  logs:
    # Lines that show what failed. They are quoted first. An entry takes: pattern, follow.
    failures: []
    # Lines that look like errors and mean nothing.
    ignore: []
