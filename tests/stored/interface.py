"""The public names that this code has, in the words of interface.txt.

`python -m tests.stored.interface` prints those that the list lacks.
"""

import contextlib
import json
import re
import sqlite3
import tempfile
from pathlib import Path
from types import SimpleNamespace

import click
from click.testing import CliRunner
from ruamel.yaml import YAML

from labelbot.cli.main import main
from labelbot.commands.verbs import VERBS
from labelbot.config import settings
from labelbot.diffs import reports
from labelbot.diffs.findings import findings_json
from labelbot.jobs.metrics import Metrics
from labelbot.jobs.queue import open_queue
from labelbot.model.diff import Finding
from labelbot.store.store import Store
from labelbot.web.app import create_app
from tests.history.project import Project
from tests.labels.history import past

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def listed():
    lines = (HERE / "interface.txt").read_text("utf-8").splitlines()
    return {line.strip() for line in lines if line.strip() and not line.startswith("#")}


def public_names(scratch):
    url = f"sqlite:///{scratch}/sample.sqlite3"
    with contextlib.closing(sqlite3.connect(scratch / "sample.sqlite3")) as connection:
        connection.executescript((HERE / "c27af29/sqlite.sql").read_text("utf-8"))
    schema = json.loads((ROOT / "config/labelbot.schema.json").read_text("utf-8"))
    action = YAML().load(ROOT / "action.yml")
    return {
        *_commands("labelbot", main),
        *(f"comment {word}" for word in VERBS),
        *(f"setting {name}" for name in _settings()),
        *_config(schema, ""),
        *_routes(),
        *_metrics(url),
        *(f"input {name}" for name in action["inputs"]),
        *_notes(scratch),
        *_fields("picks", _picks(scratch)),
        *_fields("diff", findings_json("octo/widgets", [Finding(1)], [])),
        *_fields("jobs", json.loads(_run("jobs", "--format", "json", DATABASE_URL=url))),
        *_fields("report", dict.fromkeys(reports._ReportSchema().fields)),
    }


def _commands(name, command):
    context = click.Context(command)
    yield f"command {name}"
    for option in (each for each in command.params if isinstance(each, click.Option)):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"flag {name} {flag}"
            yield from (
                f"flag {name} {flag}={each}" for each in getattr(option.type, "choices", ())
            )
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            yield from _commands(f"{name} {word}", command.get_command(context, word))


def _settings():
    """Those of the server's schema, and any variable that is read by name."""
    yield from (field.data_key for field in settings._Variables().fields.values())
    yield from (settings._KEY, settings._KEY_FILE)
    for file in (ROOT / "labelbot").rglob("*.py"):
        yield from re.findall(r'environ\.get\("(\w+)"', file.read_text("utf-8"))


def _config(schema, path):
    yield from (
        f"config {path}={each}"
        for each in schema.get("enum", ())
        if isinstance(each, str) and True not in schema["enum"]
    )
    for key, inner in schema.get("properties", {}).items():
        yield f"config {(name := f'{path}.{key}'.lstrip('.'))}"
        yield from _config(inner, name)
    within = (schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ()))
    for inner in (each for each in within if isinstance(each, dict)):
        yield from _config(inner, path)


def _routes():
    for rule in create_app(SimpleNamespace()).url_map.iter_rules():
        path = re.sub(r"<[^>]*:", "<", rule.rule)
        yield from (f"route {method} {path}" for method in rule.methods - {"HEAD", "OPTIONS"})


def _metrics(url):
    with open_queue(url) as queue:
        store = Store(queue.database)
        metrics = Metrics(store, queue.backlog)
        metrics.count("labelbot_deliveries", "queued")
        metrics.count("labelbot_jobs", "reconcile", "done")
        metrics.rate_limit(store.repositories.all()[0].installation_id, "core", 1)
        for sample in (each for family in metrics.collect() for each in family.samples):
            yield f"metric {sample.name}"
            yield from (f"metric {sample.name} {label}" for label in sample.labels)


def _notes(scratch):
    """The release is long enough to learn from, so that its last change gets suggestions."""
    names = ("number", "title", "author", "files", "labels")
    changes = [{name: getattr(change, name) for name in names} for change in past(40)]
    changes[0]["notes"], changes[-1]["labels"] = [{"text": "Better words."}], []
    (saved := scratch / "saved.json").write_text(json.dumps({"changes": changes}))
    with contextlib.chdir(scratch):
        notes = ("notes", "--load", str(saved), "--offline", "--format")
        yield from _fields("notes", json.loads(_run(*notes, "json", "--suggest")))
        header = _run(*notes, "csv").lstrip("\ufeff").splitlines()[0]
    yield from (f"column {name}" for name in header.split(","))


def _picks(scratch):
    """Its changes have the fields of the notes' too, which are listed once, with those."""
    project = Project(scratch / "widgets")
    project.commit("fix: end a hang (#1)")
    where = ("--clone", str(project.directory), "--offline")
    data = json.loads(_run("picks", "v1.0.0", "--trunk", "main", *where, "--format", "json"))
    (of_notes,) = json.loads(_run("notes", "v1.0.0..main", *where, "--format", "json"))["changes"]
    (change,) = data["changes"]
    assert change.keys() > of_notes.keys()
    return data | {"changes": [dict.fromkeys(change.keys() - of_notes.keys())]}


def _fields(source, value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"json {source} {path}{key}"
            yield from _fields(source, inner, f"{path}{key}.")
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(source, inner, path)


def _run(*arguments, **env):
    result = CliRunner().invoke(main, arguments, env=env)
    assert result.exit_code == 0, result.output
    return result.stdout


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in sorted(public_names(Path(folder)) - listed()):
            print(name)
