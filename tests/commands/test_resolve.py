import pytest

from labelbot.commands.resolve import Resolver

CUDA, QUIET, FIRST = "release notes: cuda", "topic: not user facing", "good first issue"
LABELS = [
    *(CUDA, QUIET, FIRST, "release notes: cuda graphs", "release notes: mps", "module: mps"),
    *("release notes: distributed (c10d)", "release", "bug", "bug fix", "P-high", "A-macros-2.0"),
    *("ciflow/trunk", "won't fix", "a, b", "+1", "needs review?", "search and replace", "🐛"),
]


def read(text):
    signs = {None: "", True: "+", False: "-"}
    return [
        signs[wish.add] + (wish.label or f"?{wish.typed}") for wish in Resolver(LABELS).wishes(text)
    ]


@pytest.mark.parametrize(
    "text",
    [
        '"release notes: cuda"',
        "'release notes: cuda'",
        "“release notes: cuda”",
        "‘release notes: cuda’",
        "„release notes: cuda“",
        "«release notes: cuda»",
        "`release notes: cuda`",
        '`"release notes: cuda"`',
        '"release notes: cuda',
        "\"release notes: cuda'",
        '" release notes: cuda "',
        "release notes: cuda",
        "Release Notes:CUDA",
        "release notes : cuda",
        'release notes: "cuda"',
        r"release\ notes:\ cuda",
        '"release notes: cuda".',
        '"release notes: cuda."',
        "release notes: cuda, please!",
        "cuda",
        "cuda!",
        "release notes cuda",
        "add cuda, thank you 🙏",
    ],
)
def test_one_label_however_it_is_typed(text):
    assert read(text) == [CUDA]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f'ciflow/trunk "{QUIET}"', ["ciflow/trunk", QUIET]),
        (f"{CUDA} {QUIET}", [CUDA, QUIET]),
        (f"{CUDA},{QUIET}", [CUDA, QUIET]),
        (f'"{CUDA}","{QUIET}"', [CUDA, QUIET]),
        (f'"{CUDA}, {QUIET}"', [CUDA, QUIET]),
        ("cuda and not user facing", [CUDA, QUIET]),
        ("cuda graphs", ["release notes: cuda graphs"]),
        ("bug fix bug", ["bug fix", "bug"]),
        ('"bug" fix', ["bug", "?fix"]),
        ("search and replace", ["search and replace"]),
        ("+good first issue", [f"+{FIRST}"]),
        ("-A-macros-2.0", ["-A-macros-2.0"]),
        ("–p-high", ["-P-high"]),
        ("+bug + cuda - p-high", ["+bug", f"+{CUDA}", "-P-high"]),
        (f'+bug -"{CUDA}"', ["+bug", f"-{CUDA}"]),
        ("'won't fix'", ["won't fix"]),
        ("won’t fix", ["won't fix"]),
        ("a, b", ["a, b"]),
        ("+1", ["+1"]),
        ("needs review?", ["needs review?"]),
        ("distributed (c10d).", ["release notes: distributed (c10d)"]),
        ("🐛, bug", ["🐛", "bug"]),
        ("+bug +typo", ["+bug", "+?typo"]),
        ("good frist issue", ["?good frist issue"]),
        ("release notes: bug", ["?release notes: bug"]),
        ("module: cuda", ["?module: cuda"]),
        ("relase notes: cuda", ["?relase notes: cuda"]),
        ("topic: bug fixs, cuda", ["?topic: bug fixs", CUDA]),
        ('"no such" "nor this"', ["?no such", "?nor this"]),
        ("mps", ["?mps"]),
        ("cuda, not bug", [CUDA, "?not bug"]),
        ("bug since cuda is too narrow", ["bug", "?since cuda is too narrow"]),
        ('"" , +', []),
    ],
)
def test_words_resolve(text, expected):
    assert read(text) == expected


def test_an_ambiguous_word_names_every_label_that_fits():
    (wish,) = Resolver(LABELS).wishes("mps")
    assert wish.fits == ("release notes: mps", "module: mps")


@pytest.mark.parametrize(
    ("typed", "nearest"),
    [
        ("cdua", CUDA),
        ("release notes: cudaa", CUDA),
        ("good frist issue", FIRST),
        ("facing", QUIET),
    ],
)
def test_the_nearest_label_comes_first(typed, nearest):
    assert Resolver(LABELS).nearest(typed)[0] == nearest
