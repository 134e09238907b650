# Tells labelbot.yml that a PR has changed. A fork's PR can rewrite this file and its run has no
# rights, so it does nothing and hands nothing over: its end is the signal.
name: labelbot trigger

on:
  pull_request:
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

permissions: {}

jobs:
  # Require the check `release-notes`, not this job, and never give a job that name.
  notify:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo "labelbot looks at the PR once this run has ended."
