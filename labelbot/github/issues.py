"""What issues and pull requests share: comments, labels, reactions, and people's rights."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from labelbot.github.answers import is_bot, login, timestamp
from labelbot.github.client import Repo
from labelbot.model.acts import Cause, LabelAct
from labelbot.model.errors import NotFound, Rejected
from labelbot.model.github import Comment, Identity, Issue, Label, Role
from labelbot.model.utterance import Place, Utterance

MAX_COMMENT_BYTES = 65_536
_REACTION_PATHS = {
    Place.DESCRIPTION: ("issues",),
    Place.COMMENT: ("issues", "comments"),
    Place.LINE_COMMENT: ("pulls", "comments"),
}
_ADD_REACTION = """mutation($subject: ID!) {
  addReaction(input: {subjectId: $subject, content: THUMBS_UP}) { clientMutationId }
}"""


def get_issue(repo: Repo, number: int) -> Issue:
    return Issue(**issue_fields(repo.client.get(repo.path("issues", number))))


def issue_fields(data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "number": data["number"],
        "title": data.get("title") or "",
        "body": data.get("body") or "",
        "author": login(data.get("user")),
        "by_bot": is_bot(data.get("user")),
        "labels": tuple(label["name"] for label in data.get("labels") or ()),
        "open": data["state"] == "open",
        "created_at": timestamp(data.get("created_at")),
        "updated_at": timestamp(data.get("updated_at")),
        "url": data.get("html_url") or "",
        "comment_count": data.get("comments"),
    }


def list_comments(repo: Repo, number: int) -> tuple[Comment, ...]:
    """Oldest first."""
    return tuple(map(to_comment, repo.client.pages(repo.path("issues", number, "comments"))))


def to_comment(data: Mapping[str, Any]) -> Comment:
    return Comment(
        id=data["id"],
        author=login(data.get("user")),
        body=data.get("body") or "",
        created_at=timestamp(data.get("created_at") or data.get("submitted_at")),
        edited=data.get("updated_at") != data.get("created_at"),
        by_bot=is_bot(data.get("user")),
        node_id=data.get("node_id") or "",
        url=data.get("html_url") or "",
    )


def post_comment(repo: Repo, number: int, body: str) -> None:
    repo.client.send("POST", repo.path("issues", number, "comments"), {"body": body})


def edit_comment(repo: Repo, comment_id: int, body: str) -> None:
    repo.client.send("PATCH", repo.path("issues", "comments", comment_id), {"body": body})


def delete_comment(repo: Repo, comment_id: int) -> None:
    with suppress(NotFound):
        repo.client.send("DELETE", repo.path("issues", "comments", comment_id))


def react(repo: Repo, said: Utterance) -> None:
    """Give a thumbs-up. REST has no way to react to a review, and a button takes none."""
    if said.place is Place.REVIEW:
        repo.client.graphql(_ADD_REACTION, {"subject": said.node_id})
    elif parents := _REACTION_PATHS.get(said.place):
        repo.client.send("POST", repo.path(*parents, said.id, "reactions"), {"content": "+1"})


def has_thumbs_up(repo: Repo, number: int, identity: Identity) -> bool:
    """Whether we have reacted to the description of an issue or PR."""
    reactions = repo.client.pages(repo.path("issues", number, "reactions"), content="+1")
    return any(identity.is_us(login(reaction.get("user"))) for reaction in reactions)


def list_labels(repo: Repo) -> tuple[Label, ...]:
    labels = repo.client.pages(repo.path("labels"))
    return tuple(Label(label["name"], label.get("description") or "") for label in labels)


def create_label(repo: Repo, name: str, description: str = "", color: str = "ededed") -> None:
    """Do nothing if the label exists."""
    body = {"name": name, "description": description, "color": color.lstrip("#")}
    repo.client.ahead.forget(repo.path("labels"))
    try:
        repo.client.send("POST", repo.path("labels"), body)
    except Rejected as error:
        if "already" not in str(error):
            raise


def add_labels(repo: Repo, number: int, names: Iterable[str]) -> None:
    """GitHub creates a label that it does not know, so check the names first."""
    repo.client.send("POST", repo.path("issues", number, "labels"), {"labels": list(names)})


def remove_label(repo: Repo, number: int, name: str) -> None:
    with suppress(NotFound):
        repo.client.send("DELETE", repo.path("issues", number, "labels", name))


def latest_label_events(repo: Repo, number: int) -> list[LabelAct]:
    """Return the last thing that happened to each label. To GitHub, every actor is a person."""
    latest = {}
    with suppress(NotFound):
        for event in repo.client.pages(repo.path("issues", number, "events")):
            if event["event"] in ("labeled", "unlabeled") and event.get("label"):
                name, added = event["label"]["name"], event["event"] == "labeled"
                actor, at = login(event.get("actor")), timestamp(event.get("created_at"))
                latest[name.casefold()] = LabelAct(name, added, Cause.PERSON, actor, at=at)
    return list(latest.values())


def role_of(repo: Repo, user: str) -> Role:
    try:
        data = repo.client.get(repo.path("collaborators", user, "permission"))
    except NotFound:
        return Role.NONE
    if data.get("permission") in ("admin", "maintain", "write"):
        return Role.WRITE
    # Triage shows as `read`, and a custom role built on it only among the user's flags.
    flags = (data.get("user") or {}).get("permissions") or {}
    is_triage = "triage" in (data.get("role_name"), data.get("permission")) or flags.get("triage")
    return Role.TRIAGE if is_triage else Role.NONE
