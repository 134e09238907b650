"""The reference page of config keys."""

from collections.abc import Iterator
from dataclasses import MISSING

from labelbot.config.root import Config
from labelbot.config.schema import Option, options
from labelbot.starter.yaml_text import inline
from labelbot.text.markdown import code
from tools.generate.shapes import NOTICE, describe, plain, shape_of
from tools.generate.tables import table

_LONGEST_IN_A_CELL = 70
_OPENING = """\
# Config reference

Every key of `.github/labelbot.yml`. [The check and its config](../gate.md) says where the file is
read from, and [config/labelbot.yml](../../config/labelbot.yml) holds the defaults as a file.

- Every key is optional, except those of a list's entries that are marked as required.
- A list or a mapping that you give replaces the default one. One value stands for a list of one.
- `on`, `off`, `yes` and `no` work for true and false.
- Regular expressions are RE2's, so they have no look-around and no back-references.

For completion in an editor, copy [the JSON Schema](../../config/labelbot.schema.json) beside your
config and start the config with `# yaml-language-server: $schema=labelbot.schema.json`."""


def render() -> str:
    sections = options(Config)
    contents = table(("Section", "What it sets"), ((_link(s.key), s.doc) for s in sections))
    bodies = (block for each in sections for block in _section(each.key, each, "##"))
    return "\n\n".join([f"<!-- {NOTICE} -->", _OPENING, contents, *bodies]) + "\n"


def _section(path: str, section: Option, level: str) -> Iterator[str]:
    keys = _keys_within(section)
    yield f"{level} `{path}`"
    yield section.doc + (" Each entry has these keys." if shape_of(section.type).inner else "")
    yield table(("Key", "Type", "Default", "Meaning"), (_row(path, each) for each in keys))
    for each in keys:
        if _keys_within(each):
            yield from _section(f"{path}.{each.key}", each, "###")


def _keys_within(option: Option) -> list[Option]:
    shape = shape_of(option.type)
    innermost = shape.inner or shape
    return options(innermost.base) if innermost.is_section else []


def _row(path: str, option: Option) -> tuple[str, ...]:
    shape = shape_of(option.type)
    name = _link(f"{path}.{option.key}", option.key) if _keys_within(option) else code(option.key)
    if shape.is_section:
        return name, "section", "", option.doc
    return name, describe(shape), _default(option), option.doc


def _default(option: Option) -> str:
    if option.default is MISSING:
        return "required"
    if option.default is None:
        return "unset"
    text = inline(plain(option.default))
    return code(text) if len(text) <= _LONGEST_IN_A_CELL else "[long](../../config/labelbot.yml)"


def _link(path: str, text: str | None = None) -> str:
    return f"[`{text or path}`](#{path.replace('.', '')})"
