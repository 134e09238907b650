"""The fields of webhook payloads that we use. Whatever else GitHub sends is dropped."""

from typing import Any

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from labelbot.model.errors import UsageError

_MAX_ID, _MAX_NUMBER = 2**63 - 1, 2**31 - 1


def _object(required: bool = True, **members: Any) -> fields.Nested:
    schema = Schema.from_dict(members)(unknown=EXCLUDE)
    return (
        fields.Nested(schema, required=True)
        if required
        else fields.Nested(schema, load_default=None)
    )


def _whole(maximum: int = _MAX_ID) -> fields.Integer:
    return fields.Integer(required=True, strict=True, validate=validate.Range(1, maximum))


def _text(pattern: str | None = None) -> fields.String:
    return fields.String(
        required=True, validate=validate.Regexp(pattern + r"\Z") if pattern else None
    )


def _maybe_text() -> fields.String:
    return fields.String(load_default=None)


def _many(item: fields.Nested) -> fields.List[Any]:
    return fields.List(item, load_default=None)


def _sha() -> fields.String:
    return _text("[0-9a-zA-Z]{1,64}")


def _user() -> fields.Nested:
    return _object(False, login=_maybe_text(), type=_maybe_text(), slug=_maybe_text())


def _writing(**members: Any) -> fields.Nested:
    return _object(
        body=_maybe_text(),
        node_id=_maybe_text(),
        user=_user(),
        updated_at=fields.DateTime(load_default=None),
        submitted_at=fields.DateTime(load_default=None),
        **members,
    )


def _event(**members: Any) -> Schema:
    common = {
        "action": _maybe_text(),
        "sender": _user(),
        "installation": _object(False, id=_whole()),
        "repository": _object(
            id=_whole(), full_name=_text(r"[\w-][\w.-]*/[\w.-]+"), default_branch=_maybe_text()
        ),
    }
    return Schema.from_dict(common | members)(unknown=EXCLUDE)


def _edited(field: str = "body") -> fields.Nested:
    return _object(
        False, **{field: _object(False, was=fields.String(data_key="from", load_default=None))}
    )


def _thread() -> fields.Nested:
    return _writing(number=_whole(_MAX_NUMBER), pull_request=_object(False))


def _installation(**lists: Any) -> Schema:
    installation = _object(id=_whole(), account=_user())
    return _event(installation=installation, repository=_object(False), **lists)


SCHEMAS = {
    "pull_request": _event(
        pull_request=_thread(), changes=_edited(), label=_object(False, name=_maybe_text())
    ),
    "issues": _event(issue=_thread(), changes=_edited()),
    "issue_comment": _event(issue=_thread(), comment=_writing(id=_whole()), changes=_edited()),
    "pull_request_review": _event(
        pull_request=_thread(), review=_writing(id=_whole()), changes=_edited()
    ),
    "pull_request_review_comment": _event(
        pull_request=_thread(), comment=_writing(id=_whole()), changes=_edited()
    ),
    "check_run": _event(
        check_run=_object(
            id=_whole(),
            name=_text(),
            head_sha=_sha(),
            external_id=_maybe_text(),
            check_suite=_object(False, head_branch=_maybe_text()),
        ),
        requested_action=_object(False, identifier=_maybe_text()),
    ),
    "check_suite": _event(check_suite=_object(head_sha=_sha())),
    "merge_group": _event(merge_group=_object(head_sha=_sha(), head_ref=_text())),
    "push": _event(ref=_text(), commits=_many(_object(id=_sha(), message=_text()))),
    "release": _event(release=_object(tag_name=_text())),
    "label": _event(label=_object(name=_text()), changes=_edited("name")),
    "workflow_run": _event(
        workflow_run=_object(
            head_sha=_sha(),
            head_branch=_maybe_text(),
            head_repository=_object(False, owner=_user()),
            event=_maybe_text(),
            created_at=fields.DateTime(load_default=None),
        )
    ),
    "workflow_job": _event(workflow_job=_object(head_sha=_sha(), head_branch=_maybe_text())),
    "status": _event(sha=_sha()),
    "installation": _installation(),
    "installation_repositories": _installation(repositories_removed=_many(_object(id=_whole()))),
}


def load_payload(event: str, payload: Any) -> dict[str, Any]:
    """Return the fields that we use. Raises UsageError, naming those that cannot be read."""
    try:
        loaded: dict[str, Any] = SCHEMAS[event].load(payload)
    except ValidationError as error:
        raise UsageError(f"The {event} payload is not valid: {error.messages}"[:500]) from None
    return loaded


def load_repository(payload: Any) -> dict[str, Any]:
    """Return the repository of any event, also of one that we do not read."""
    try:
        return dict(_event().load(payload)["repository"])
    except ValidationError as error:
        raise UsageError(f"The event names no repository: {error.messages}"[:500]) from None
