"""A first config while it is being put together, with what was used and what was left."""

from dataclasses import dataclass, field
from typing import Any

from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.config.schema import options
from labelbot.config.sources import CONFIG_PATHS
from labelbot.model.errors import ConfigError
from labelbot.starter.yaml_text import comment, entry

_HEADING = (
    "labelbot's config. Other keys keep their defaults. Test it with `labelbot config check`."
)


@dataclass
class Draft:
    used: list[str] = field(default_factory=list)
    left: list[str] = field(default_factory=list)
    proposed: list[str] = field(default_factory=list)  # What no file or label asked for.
    remarks: list[str] = field(default_factory=list)  # Comments about files that need no key.
    files: dict[str, str] = field(default_factory=dict)  # Others to write, by their paths.
    _settings: dict[str, dict[str, tuple[Any, str]]] = field(default_factory=dict)

    def set(self, key: str, value: Any, why: str) -> bool:
        """Set `section.key`, unless the value would make the config invalid."""
        if problem := problem_with(key, value):
            self.left.append(f"{key}: {problem}")
            return False
        section, name = key.split(".")
        self._settings.setdefault(section, {})[name] = value, why
        return True

    def get(self, key: str, default: Any) -> Any:
        section, name = key.split(".")
        return self._settings.get(section, {}).get(name, (default, ""))[0]

    def config(self) -> Config:
        """Return what the draft says so far, without the other tools' files."""
        return parse_config(self.text(), CONFIG_PATHS[0])

    def text(self) -> str:
        lines = [line for remark in (_HEADING, *self.remarks) for line in comment(remark)]
        for section in (each for each in options(Config) if each.key in self._settings):
            settings = self._settings[section.key]
            lines += ["", f"{section.key}:"]
            for key in (each.key for each in options(section.type) if each.key in settings):
                value, why = settings[key]
                lines += [*comment(why, "  "), *entry(key, value, "  ")]
        return "\n".join(lines) + "\n"


def problem_with(key: str, value: Any) -> str | None:
    section, name = key.split(".")
    try:
        parse_config("\n".join(entry(section, {name: value})), CONFIG_PATHS[0])
    except ConfigError as error:
        return error.problems[0].split(": ", 2)[-1]
    return None
