# One workflow in place of the two that `labelbot init --workflow` writes. In a public repository
# it needs an Actions policy that allows pull_request_target. Save it as
# .github/workflows/labelbot.yml, and fill in the last line.
#
# pull_request_target gives a fork's PR a token that may write. That is safe only while this
# workflow runs nothing from the PR, so never add a checkout to it.
name: labelbot

on:
  pull_request_target:
    types:
      - opened
      - reopened
      - synchronize
      - edited
      - labeled
      - unlabeled
      - ready_for_review
      - converted_to_draft
      - closed
  issue_comment:
    types: [created, edited]
  merge_group:

permissions: {}

jobs:
  # Require the check `release-notes`, not this job, and never give a job that name.
  labelbot:
    if: github.event_name != 'issue_comment' || contains(github.event.comment.body, '@')
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: write
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    # A group holds one waiting run, and cancels it for a newer one. So only the events that carry
    # no command and no closing share their PR's group. Each of the others has its own.
    concurrency:
      group: >-
        labelbot-${{
          contains(fromJSON('["synchronize", "labeled", "unlabeled"]'), github.event.action)
          && format('pr-{0}', github.event.pull_request.number) || github.run_id
        }}
    steps:
      - uses: OWNER/labelbot@COMMIT
