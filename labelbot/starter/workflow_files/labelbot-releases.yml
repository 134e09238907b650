# Keeps the draft releases, and marks the PRs of a published one, as .github/labelbot.yml asks with
# `notes.keep_draft` and `released.on_publish`. No PR can start it, and it checks nothing out.
name: labelbot releases

on:
  push:
    # The default branch, and those that releases are made from.
    branches: [BRANCHES]
    tags: ["**"]
  release:
    types: [published, released]
  workflow_dispatch:
    inputs:
      tag:
        description: A published release to mark. Leave it empty to refresh the drafts.
        required: false

permissions: {}

jobs:
  drafts:
    if: github.event_name != 'release' && !inputs.tag
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: read
    # One run at a time, together with labelbot.yml's. Each refreshes every draft.
    concurrency: labelbot-drafts
    steps:
      - uses: OWNER/labelbot@COMMIT
        with:
          draft-branch: ${{ github.ref_name }}

  marks:
    if: github.event_name == 'release' || inputs.tag
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write # To start the run that goes on with a large release.
      contents: read
      issues: write
      pull-requests: write
    concurrency: labelbot-marks-${{ inputs.tag || github.event.release.tag_name }}
    steps:
      - uses: OWNER/labelbot@COMMIT
        with:
          released: ${{ inputs.tag }}
