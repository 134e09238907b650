"""A release with something for each view. Changes 1 to 4 are the queue."""

from labelbot.model.change import Change, Status, Suggestion

CUDA, MPS = "release notes: cuda", "release notes: mps"
FIX, FEATURE, BREAKING = "topic: bug fixes", "topic: new features", "topic: bc breaking"
SKIP = "topic: not user facing"

CHANGES = (
    Change(
        1,
        "Fix a race in the allocator",
        author="made-up-ada",
        body="<!-- Describe it -->\r\nTwo streams could free\r\none block.",
        files=("src/cuda/alloc.cpp", "src/cuda/alloc.h", "docs/memory.md"),
        suggestions=(
            Suggestion(CUDA, 0.95, "it changes `src/cuda`"),
            Suggestion(FIX, 0.7),
            Suggestion(MPS, 0.03),
        ),
    ),
    Change(
        2,
        "Tidy the lint script",
        files=("tools/lint.py",),
        suggestions=(Suggestion(SKIP, 0.92), Suggestion(CUDA, 0.04)),
    ),
    Change(
        3,
        "[BE] add Metal kernels for `topk`",
        files=("src/mps/topk.metal",),
        suggestions=(Suggestion(MPS, 0.6), Suggestion(FEATURE, 0.3)),
    ),
    Change(4, "Batch small copies", author="made-up-bo", files=("src/cuda/copy.cpp",)),
    Change(5, "Add graph capture", labels=(CUDA, FEATURE)),
    Change(6, "Remove the legacy flag", labels=(MPS, BREAKING)),
    Change(7, "Deprecate the old loader", labels=(SKIP, CUDA)),
    Change(8, "Rename a variable", labels=(SKIP,)),
    Change(
        9,
        "Try a new scheduler",
        status=Status.REVERTED,
        reason="reverted by #10",
        evidence=("#10 is its exact inverse.",),
    ),
)
