"""Something that a person typed or pressed, and that may hold commands. Jobs carry these."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any


class Place(StrEnum):
    DESCRIPTION = "description"
    COMMENT = "comment"
    REVIEW = "review"
    LINE_COMMENT = "line_comment"
    BUTTON = "button"


@dataclass(frozen=True, slots=True)
class Utterance:
    place: Place
    id: int  # For a description, the number of its PR or issue.
    actor: str  # For an edit, the editor.
    at: float
    lines: tuple[str, ...] = ()  # The lines that start with a mention; for an edit, the new ones.
    by_bot: bool = False
    node_id: str = ""
    button: str = ""
    is_edit: bool = False

    @property
    def key(self) -> str:
        return f"{self.place}-{self.id}"

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "place": self.place.value, "lines": list(self.lines)}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Utterance":
        return cls(**{**data, "place": Place(data["place"]), "lines": tuple(data["lines"])})
