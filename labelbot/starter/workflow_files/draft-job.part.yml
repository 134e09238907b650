        id: labelbot
    outputs:
      draft-branch: ${{ steps.labelbot.outputs.draft-branch }}

  # Takes a label or a note that changed after the merge into the drafts. It is a job of its own,
  # so that the one above, which anyone can start, never holds the right to write contents.
  drafts:
    needs: labelbot
    if: needs.labelbot.outputs.draft-branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      pull-requests: read
    concurrency: labelbot-drafts
    steps:
      - uses: OWNER/labelbot@COMMIT
        with:
          draft-branch: ${{ needs.labelbot.outputs.draft-branch }}
