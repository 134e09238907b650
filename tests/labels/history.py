"""A small repository's past, in which the area follows from the tag and the folder."""

from itertools import cycle, islice

from labelbot.model.change import Change

CUDA, MPS = "release notes: cuda", "release notes: mps"
FIX, FEATURE = "topic: bug fixes", "topic: new features"


def past(count):
    areas = cycle([("CUDA", "nvidia", CUDA), ("MPS", "apple", MPS)])
    topics = cycle([("Repair", FIX), ("Repair", FIX), ("Introduce", FEATURE)])
    things = cycle(["softmax", "matmul", "pooling", "sorting", "padding"])
    rows = islice(zip(areas, topics, things, strict=True), count)
    return [
        Change(
            number,
            f"[{tag}] {verb} {thing}",
            author=f"{folder}-fan",
            files=(f"{folder}/{thing}.cpp",),
            labels=(area, topic),
        )
        for number, ((tag, folder, area), (verb, topic), thing) in enumerate(rows, 1)
    ]
