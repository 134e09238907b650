"""The files that are made from the code. `python -m tools.generate` writes them."""

from collections.abc import Callable
from pathlib import Path

from tools.generate import commands_page, config_page, default_config, json_schema

ROOT = Path(__file__).resolve().parents[2]
FILES: dict[str, Callable[[], str]] = {
    "config/labelbot.yml": default_config.render,
    "config/labelbot.schema.json": json_schema.render,
    "docs/reference/config.md": config_page.render,
    "docs/reference/commands.md": commands_page.render,
}
