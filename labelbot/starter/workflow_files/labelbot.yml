# Keeps the `release-notes` check of each PR, and runs commands in comments. Its token may write,
# which is safe only while it runs nothing from a PR: never add a checkout or an artifact to it.
name: labelbot

on:
  workflow_run:
    # A label that a workflow adds starts no run, so name here any workflow that labels PRs.
    workflows: [labelbot trigger]
    types: [completed]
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
      checks: write # To keep a commit's earlier check run in step with its status.
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    # A group holds one waiting run, and cancels it for a newer one. So the looks at one branch
    # share a group, and each comment has its own.
    concurrency:
      group: >-
        labelbot-${{ github.event.workflow_run.head_repository.id }}-${{
          github.event.workflow_run.head_branch || github.run_id
        }}
    steps:
      - uses: OWNER/labelbot@COMMIT
