"""The files that are made from the code are current, and agree with it."""

import json
from dataclasses import replace

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from labelbot.config.load import parse_config
from labelbot.config.root import Config
from labelbot.model.errors import ConfigError
from tests.docs import pages
from tools.generate import FILES, ROOT

SCHEMA = json.loads(FILES["config/labelbot.schema.json"]())
DEFAULTS = FILES["config/labelbot.yml"]()
VALID = {
    "the defaults": DEFAULTS,
    "an empty file": "",
    "an empty section": "gate:",
    "one value for a list": "labels: {skip: internal, declared: {name: internal}}",
    "on and off": "gate: {mode: off, remind: on}",
    "a number as a label": "labels: {skip: [1.10]}",
    **{file.name: file.read_text("utf-8") for file in (ROOT / "config/examples").glob("*.yml")},
    **{block.where: block.text for block in pages.blocks("yaml")},
}
INVALID = {
    "an unknown key": "gate: {mod: block}",
    "an unknown choice": "gate: {mode: strict}",
    "a number out of bounds": "gate: {max_areas: 0}",
    "a missing key": "notes: {sections: [{topics: docs}]}",
    "a list for a mapping": "labels: {areas: [a]}",
}


def schema_faults(text):
    data = YAML(typ="safe").load(text)
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(data)]


@pytest.mark.parametrize("name", FILES)
def test_a_generated_file_is_current(name):
    is_current = (ROOT / name).read_text("utf-8") == FILES[name]()

    assert is_current, f"{name} is stale. Run `make generate`."


def test_the_annotated_config_holds_the_defaults():
    assert parse_config(DEFAULTS, "labelbot.yml") == replace(Config(), from_file=True)


def test_the_schema_is_a_json_schema():
    assert list(Draft7Validator(Draft7Validator.META_SCHEMA).iter_errors(SCHEMA)) == []


@pytest.mark.parametrize("name", sorted(VALID))
def test_an_editor_accepts_what_labelbot_does(name):
    parse_config(VALID[name], name)

    assert schema_faults(VALID[name]) == []


@pytest.mark.parametrize("name", INVALID)
def test_an_editor_refuses_what_labelbot_does(name):
    with pytest.raises(ConfigError):
        parse_config(INVALID[name], name)

    assert schema_faults(INVALID[name])
