"""Something that a person typed or pressed, and that may hold commands. Jobs carry these."""

from dataclasses import dataclass
from enum import StrEnum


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
