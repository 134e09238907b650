"""Rebuild labelbot/guessing/weights.tsv from the repositories in projects.txt.

Usage: python -m tools.topic_model FOLDER
FOLDER keeps a bare clone of each as OWNER/NAME. Those that it lacks are cloned from GitHub.
"""

import argparse
from pathlib import Path

from labelbot.guessing.model import SHIPPED
from tools.topic_model.projects import gather
from tools.topic_model.training import train

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", type=Path)
projects = gather(parser.parse_args().folder)
SHIPPED.write_text(train(projects), encoding="utf-8")
lessons = sum(len(habits.lessons) for habits in projects.values())
print(f"{SHIPPED.stat().st_size:,} bytes, from {lessons:,} changes of {len(projects)} projects")
