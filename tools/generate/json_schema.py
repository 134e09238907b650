"""The JSON Schema by which editors complete and check a config."""

import json
from dataclasses import MISSING
from typing import Any

from labelbot.config.root import Config
from labelbot.config.schema import Option, options
from tools.generate.shapes import NOTICE, Shape, plain, shape_of

Schema = dict[str, Any]

_SCALARS: dict[type, Schema] = {
    bool: {"enum": [True, False, "on", "off", "yes", "no"]},
    int: {"type": ["integer"]},
    float: {"type": ["number"]},
    str: {"type": ["string", "number"]},  # A label such as 1.10 is read as it was typed.
}


def render() -> str:
    head = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": NOTICE,
        "title": "labelbot's config, .github/labelbot.yml",
    }
    return json.dumps(head | _schema(Shape(Config)), indent=2, ensure_ascii=False) + "\n"


def _schema(shape: Shape) -> Schema:
    schema = _non_null(shape)
    if shape.bounds:
        schema = schema | {"minimum": shape.bounds[0], "maximum": shape.bounds[1]}
    return {"anyOf": [schema, {"type": "null"}]} if shape.optional else schema


def _non_null(shape: Shape) -> Schema:
    if shape.inner and shape.base is tuple:  # One value stands for a list of one.
        item = _schema(shape.inner)
        return {"anyOf": [{"type": ["array", "null"], "items": item}, item]}
    if shape.inner:
        return {"type": "object", "additionalProperties": _schema(shape.inner)}
    if shape.is_section:
        keys = options(shape.base)
        required = [each.key for each in keys if each.default is MISSING]
        return {
            "type": ["object", "null"],
            "properties": {each.key: _property(each) for each in keys},
            **({"required": required} if required else {}),
            "additionalProperties": False,
        }
    return {"enum": shape.choices} if shape.choices else _SCALARS[shape.base]


def _property(option: Option) -> Schema:
    shape = shape_of(option.type)
    has_default = option.default is not MISSING and not shape.is_section
    default = {"default": plain(option.default)} if has_default else {}
    return {"description": option.doc} | default | _schema(shape)
