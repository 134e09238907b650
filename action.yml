name: labelbot
description: Ask each pull request for a release-notes label, and run label commands, with no server.
branding:
  icon: tag
  color: green

inputs:
  token:
    description: The token that labelbot acts with. It must be the workflow's own or an App's.
    default: ${{ github.token }}
  app-slug:
    description: The slug of the App that the token belongs to.
    default: github-actions
  python:
    description: The Python, 3.11 or later, to install labelbot with.
    default: python3

runs:
  using: composite
  steps:
    # -I keeps whatever is in the workspace off the import path. This step gets no token.
    - name: Install labelbot
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        "$PYTHON" -I -m venv --clear "$RUNNER_TEMP/labelbot"
        "$RUNNER_TEMP/labelbot/bin/python" -I -m pip install --quiet --no-compile \
          --disable-pip-version-check --constraint "$GITHUB_ACTION_PATH/requirements.txt" \
          "$GITHUB_ACTION_PATH"
    - name: Handle the event
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        APP_SLUG: ${{ inputs.app-slug }}
      run: |
        "$RUNNER_TEMP/labelbot/bin/labelbot" run --app-slug "$APP_SLUG"
