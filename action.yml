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
    description: The slug of the App that the token belongs to. Needed only where GitHub will not say.
    default: github-actions
  python:
    description: The Python, 3.11 or later, to run labelbot with.
    default: python3
  draft-branch:
    description: A branch. If set, the step refreshes the draft releases, that branch's among them.
    default: ""
  released:
    description: The tag of a published release. If set, the step tells its PRs and issues of it.
    default: ""

outputs:
  draft-branch:
    description: The branch of a merged pull request whose entry in a draft may have changed.
    value: ${{ steps.run.outputs.draft-branch }}

runs:
  using: composite
  steps:
    # labelbot is copied and not built, since a build would first install a build system.
    # -I keeps whatever is in the workspace off the import path. This step gets no token.
    - name: Install labelbot
      shell: bash
      env:
        PYTHON: ${{ inputs.python }}
      run: |
        "$PYTHON" -I -c 'import sys; sys.exit(sys.version_info < (3, 11) and
          "::error::labelbot needs Python 3.11 or later. Name one in the input python.")'
        home="$RUNNER_TEMP/labelbot"
        "$PYTHON" -I -m venv --clear --without-pip "$home"
        packages=$("$home/bin/python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
        # The runner's own pip saves setting one up.
        if ! "$PYTHON" -I -c 'import pip' 2>/dev/null; then
          "$PYTHON" -I -m venv "$home"
          PYTHON="$home/bin/python"
        fi
        "$PYTHON" -I -m pip install --quiet --no-compile --no-deps --disable-pip-version-check \
          --target "$packages" --constraint "$GITHUB_ACTION_PATH/requirements.txt" \
          --requirement "$GITHUB_ACTION_PATH/requirements-run.txt"
        cp -R "$GITHUB_ACTION_PATH/labelbot" "$packages"
    - name: Handle the event
      id: run
      shell: bash
      env:
        GH_TOKEN: ${{ inputs.token }}
        APP_SLUG: ${{ inputs.app-slug }}
        DRAFT_BRANCH: ${{ inputs.draft-branch }}
        RELEASED: ${{ inputs.released }}
      run: |
        "$RUNNER_TEMP/labelbot/bin/python" -I -m labelbot run --app-slug "$APP_SLUG" \
          --draft-branch "$DRAFT_BRANCH" --released "$RELEASED"
