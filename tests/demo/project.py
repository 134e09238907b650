"""The made-up project of the demo: its labels, its config, and the PRs of one release."""

NAME = "octo/widgets"
LABELS = {
    "release notes: cuda": "The CUDA backend",
    "release notes: export": "Saving and loading models",
    "release notes: runtime": "Running models on a device",
    "release notes: none": "Users will not notice",
    "topic: bc breaking": "Users must change their code",
    "topic: new features": "Something that could not be done before",
    "topic: bug fixes": "Something that was wrong",
    "topic: performance": "The same, with less time or memory",
}
CONFIG = """\
gate:
  grace_seconds: 1
released:
  on_publish: true
diffs:
  systems:
    - name: Phabricator
      trailer: Differential Revision
      pattern: 'D[0-9]+'
      url: https://review.example.com/{id}
"""

# Each is a title, a changed path, and the labels without their prefixes.
MERGED = [
    ("Remove the deprecated `load_v1` format", "export/load.py", "export", "bc breaking"),
    ("[CUDA] Fuse attention into one kernel", "cuda/attention.cu", "cuda", "performance"),
    ("Fix a leak when a model is unloaded", "runtime/model.cpp", "runtime", "bug fixes"),
    ("Export models with dynamic shapes", "export/shapes.py", "export", "new features"),
    ("[BE] Keep <stdint.h> types in exported headers", "export/headers.py", "export", "bug fixes"),
    ("Cache compiled kernels on disk", "cuda/cache.py", "cuda", "performance"),
    ("Bump the linter", ".github/workflows/lint.yml", "none", None),
    ("Split the slow tests into shards", "tests/conftest.py", "none", None),
    ("Name the failing operator in runtime errors", "runtime/errors.cpp", None, None),
    ("Support bfloat16 in CUDA kernels", "cuda/types.cuh", None, None),
]
REVERTED = ("Load weights lazily", "runtime/weights.cpp", "runtime", "performance")


def open_pull(repo, title, path, area, topic):
    labels = [f"release notes: {area}"] * bool(area) + [f"topic: {topic}"] * bool(topic)
    return repo.open_pull(by="contributor", title=title, files=[path], labels=labels)
