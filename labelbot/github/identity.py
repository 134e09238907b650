"""Finding out whose token a workflow was given. No REST route tells an installation its name."""

import re

from labelbot.github.client import Client
from labelbot.model.errors import NotFound, RateLimited, Rejected, Unavailable, UsageError
from labelbot.model.github import ACTIONS_SLUG, Identity

ACTIONS_APP_ID = "15368"
_VIEWER = "query { viewer { login } }"
_APP_ID = re.compile(r"ghs_([0-9]+)_")  # How an installation's token starts, in its newer form.


def identity_of(slug: str) -> Identity:
    """Every workflow is github-actions, so that name is no way to address labelbot."""
    return Identity(slug, alias="labelbot" if slug == ACTIONS_SLUG else None)


def learn_identity(client: Client, viewer: str | None, given_slug: str) -> Identity:
    """Return who the token's writes will come from. `viewer` is its login, if already known.

    Under a wrong name we would not find our own check and comments, and would write them again.
    """
    app_id = _APP_ID.match(client.credentials.token() or "")
    is_told = given_slug != ACTIONS_SLUG or (app_id and app_id[1] == ACTIONS_APP_ID)
    try:
        viewer = viewer or client.graphql(_VIEWER, partial=True)["viewer"]["login"]
    except (NotFound, Rejected):  # An emulator without GraphQL.
        if app_id and not is_told:
            raise UsageError(
                "The token is an App's, and GitHub does not say whose. Set `app-slug`."
            ) from None
    except (RateLimited, Unavailable):
        if not is_told:
            raise
    if viewer and not viewer.endswith("[bot]"):
        raise UsageError(
            f"The token belongs to the user {viewer}. Give labelbot the workflow's own token, "
            "or an App's."
        )
    return identity_of(viewer.removesuffix("[bot]") if viewer else given_slug)
