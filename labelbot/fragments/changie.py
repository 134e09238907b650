"""changie's fragments: YAML files with a `kind` and a `body`."""

import json
import posixpath

from labelbot.fragments.tool import (
    PLACEHOLDER,
    Example,
    Reading,
    Tool,
    number_in,
    tables,
    topic_of,
    type_for,
    yaml_mapping,
)
from labelbot.labels.kinds import kinds_of
from labelbot.model.fragment import Fragment
from labelbot.model.kinds import TopicKind
from labelbot.model.package import as_folder
from labelbot.text.markdown import tidy_note

_NUMBERS = ("pr", "pullrequest", "pull", "issue")  # Custom fields, the likeliest to be a PR first.


class Changie(Tool):
    def __init__(self, root: str, text: str) -> None:
        config = yaml_mapping(text)
        self.root = root
        changes = posixpath.join(root, str(config.get("changesDir") or ""))
        self._folder = as_folder(posixpath.join(changes, str(config.get("unreleasedDir") or "")))
        self.types: dict[str, str] = {}
        for kind in tables(config.get("kinds")):
            label = str(kind.get("label") or "")
            key = str(kind.get("key") or label)
            is_major = kind.get("auto") == "major" and not (kinds_of(key) or kinds_of(label))
            self.types[key] = TopicKind.BREAKING.topic if is_major else topic_of(key, label)
        self._fields = [
            str(each.get("key"))
            for each in tables(config.get("custom"))
            if each.get("optional") != "true"
        ]
        # A project's changelog lies in its package's folder, which its key need not name.
        self._projects = {
            str(each.get("key")): posixpath.dirname(
                as_folder(posixpath.join(root, str(each.get("changelog") or "")))
            )
            for each in tables(config.get("projects"))
        }

    def takes(self, path: str) -> bool:
        folder, name = posixpath.split(path)
        return folder == self._folder and name.endswith(".yaml") and not name.startswith(".")

    def read(self, path: str, text: str) -> list[Reading]:
        data = yaml_mapping(text)
        body, kind, project = (data.get(key) or "" for key in ("body", "kind", "project"))
        if not all(isinstance(each, str) for each in (body, kind, project)):
            raise ValueError("`body`, `kind` and `project` must be text")
        custom = data["custom"] if isinstance(data.get("custom"), dict) else {}
        fields = {str(key).lower(): value for key, value in custom.items()}
        number = next(filter(None, (number_in(fields.get(key)) for key in _NUMBERS)), None)
        topic = self.types.get(kind) or topic_of(kind) or None
        fragment = Fragment(path, tidy_note(body), topic)
        names = [project, *filter(None, [self._projects.get(project)])]
        return [Reading(fragment, name or None, number) for name in names]

    def example(self, number: int, kind: TopicKind, package: str) -> Example:
        chosen = type_for(kind, self.types)
        lines = [f"project: {key}" for key in list(self._projects)[:1]]
        lines += [f"kind: {json.dumps(chosen, ensure_ascii=False)}"] if chosen else []
        lines += [f"body: {PLACEHOLDER}", *(["custom:"] if self._fields else [])]
        lines += [f'  {f}: "{number if f.lower() in _NUMBERS else "..."}"' for f in self._fields]
        path = posixpath.join(self._folder, f"pr-{number}.yaml")
        return Example(path, "\n".join(lines), chosen)
