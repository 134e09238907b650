"""More of the made-up release, so that the desk has labels to learn from and a queue to sort."""

from tests.demo import project

# By area and topic: titles, each with the file that it changes.
LABELLED = {
    ("cuda", "bug fixes"): {
        "Fix a race in the CUDA allocator": "cuda/allocator.cu",
        "Fix an overflow in the softmax kernel": "cuda/softmax.cu",
        "Fix stream order in CUDA copies": "cuda/copy.cu",
    },
    ("cuda", "new features"): {
        "Support CUDA graph capture": "cuda/graphs.cu",
        "Support int8 matmul kernels": "cuda/matmul.cu",
        "Add a CUDA kernel for `topk`": "cuda/topk.cu",
    },
    ("cuda", "performance"): {
        "Speed up the layer norm kernel": "cuda/norm.cu",
        "Speed up small CUDA copies": "cuda/copy.cu",
    },
    ("export", "bug fixes"): {
        "Fix the export of tied weights": "export/weights.py",
        "Fix shapes of exported scalars": "export/shapes.py",
        "Fix a wrong checksum in exported archives": "export/archive.py",
    },
    ("export", "new features"): {
        "Support export to a byte stream": "export/save.py",
        "Add metadata to exported archives": "export/archive.py",
        "Support loops in exported graphs": "export/graph.py",
    },
    ("export", "performance"): {
        "Speed up the export of large graphs": "export/graph.py",
    },
    ("runtime", "bug fixes"): {
        "Fix a hang when the runtime shuts down": "runtime/pool.cpp",
        "Fix alignment of runtime buffers": "runtime/memory.cpp",
        "Fix error codes for missing operators": "runtime/errors.cpp",
    },
    ("runtime", "new features"): {
        "Support cancelling a running model": "runtime/model.cpp",
        "Add a memory report to the runtime": "runtime/memory.cpp",
    },
    ("runtime", "performance"): {
        "Speed up operator lookup": "runtime/operators.cpp",
        "Speed up loading a model": "runtime/model.cpp",
    },
    ("none", None): {
        "Run the tests on Python 3.13": ".github/workflows/test.yml",
        "Cache wheels in CI": ".github/workflows/build.yml",
        "Skip a flaky test": "tests/test_pool.py",
        "Share fixtures between tests": "tests/conftest.py",
        "Deprecate the `--legacy` flag": "tools/flags.py",
    },
}
# Each is a title, the changed paths and a description.
UNLABELLED = [
    (
        "Fix a crash in CUDA kernels on empty tensors",
        ["cuda/softmax.cu", "cuda/norm.cu", "tests/test_empty.py"],
        "A batch with no rows launched a grid of size zero, which the driver refuses. "
        "The kernels now return early.\n\nTested with empty inputs of every rank.",
    ),
    ("Speed up the export of tied weights", ["export/weights.py"], "Each tensor is hashed once."),
    ("Retry flaky tests in CI", [".github/workflows/test.yml"], "A test gets a second try."),
    ("Support compressed archives in export", ["export/archive.py"], "Pass `compress=True`."),
    ("Fix a leak in the runtime's thread pool", ["runtime/pool.cpp"], "Idle workers now end."),
    ("Add a timeout for running a model", ["runtime/model.cpp"], "It is off by default."),
]


def merge_all(repo):
    for (area, topic), pulls in LABELLED.items():
        for title, path in pulls.items():
            project.open_pull(repo, title, path, area, topic).merge()
    for title, files, body in UNLABELLED:
        repo.open_pull(by="contributor", title=title, files=files, body=body).merge()
