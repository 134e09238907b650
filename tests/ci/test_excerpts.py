import pytest
from hypothesis import given
from hypothesis import strategies as st

from labelbot.ci import scan
from labelbot.ci.excerpts import excerpt_of
from tests.ci.stage import EXIT, SHUTDOWN, failing, log

CHATTER = [f"Compiling unit {n}" for n in range(20)]


def excerpt(text):
    return excerpt_of([text.encode()])


def quoted(text):
    return [line.text for line in excerpt(text).lines]


SPECIFIC = {
    "pytest": ["FAILED tests/test_a.py::test_add[2] - assert 3 == 4"],
    "unittest": ["FAIL: test_add (tests.TestOps.test_add)", "AssertionError: 3 != 4"],
    "a Python exception": ["ModuleNotFoundError: No module named 'widgets'"],
    "go test": ["--- FAIL: TestAdd (0.01s)", "add_test.go:12: got 3, want 4"],
    "go build": ["./add.go:7:2: undefined: carry"],
    "cargo test": ["test ops::add ... FAILED"],
    "rustc": ["error[E0425]: cannot find value `carry` in this scope", "--> src/lib.rs:3:5"],
    "Clippy": ["error: this loop never actually loops", "--> src/lib.rs:9:1"],
    "Jest": ["● Adder › carries", "expect(received).toBe(expected)"],
    "Vitest": ["FAIL  src/add.test.ts > Adder > carries"],
    "node:test": ["not ok 2 - carries"],
    "TypeScript": ["src/add.ts(3,7): error TS2322: Type 'string' is not assignable to 'number'."],
    "ESLint": ["3:7  error  'carry' is never used  no-unused-vars"],
    "Gradle": ["AdderTest > carries() FAILED"],
    "Maven": ["[ERROR] /src/Adder.java:[3,7] cannot find symbol"],
    "Surefire": ["[ERROR] carries(com.example.AdderTest)  Time elapsed: 0.1 s  <<< FAILURE!"],
    "GCC": ["add.c:3:7: error: 'carry' undeclared"],
    "MSVC": [r"C:\src\add.cpp(3): error C2065: 'carry': undeclared identifier"],
    "a linker": ["add.c:(.text+0xa): undefined reference to `carry'"],
    "GoogleTest": ["[  FAILED  ] Adder.Carries (0 ms)"],
    "CMake": ["CMake Error at CMakeLists.txt:3 (find_package):", "Could not find Carry"],
    "PHPUnit": ["1) Tests\\AdderTest::testCarries", "Failed asserting that 3 is 4."],
    "Ruff": ["F401 [*] `os` imported but unused", "--> add.py:1:8"],
    "mypy": ["add.py:3: error: Incompatible return value type  [return-value]"],
    "pip": ["ERROR: No matching distribution found for carry==9"],
    "npm": ["npm error ERESOLVE unable to resolve dependency tree"],
    "apt": ["E: Unable to locate package libcarry-dev"],
    "the shell": ["./ci.sh: line 3: carry: command not found"],
    "the runner": ["Unable to resolve action `octo/carry@v9`, unable to find version `v9`"],
}


@pytest.mark.parametrize("lines", SPECIFIC.values(), ids=SPECIFIC)
def test_a_tools_failure_is_quoted_without_the_chatter_and_has_a_signature(lines):
    text = log(*CHATTER, *lines, *[""] * 6, *CHATTER)

    assert quoted(text) == lines
    assert excerpt(text).signature


@pytest.mark.parametrize(
    "line",
    [
        "RuntimeError: Command docker exec -t 7dc3ad7f2f4c /exec failed with exit code 1",
        "subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2.",
        "RuntimeError: test_ops 1/3 failed!",
        "make: *** [Makefile:2: all] Error 1",
        "ninja: build stopped: subcommand failed.",
        "FAILED: Build did NOT complete successfully",
        "AssertionError: False is not true",
        "Error: Tests failed",
        "Exception: One or more checks have failed",
        "RuntimeError: The build broke, see the log for details",
        "Segmentation fault (core dumped)",
    ],
)
def test_a_line_that_does_not_say_what_failed_gives_no_signature(line):
    assert not excerpt(log(line)).signature


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("--- FAIL: TestAdd (0.01s)", "--- FAIL: TestAdd (12.50s)"),
        ("OSError: no /tmp/tmpab12/x.bin", "OSError: no /tmp/tmpzz99/x.bin"),
        ("KeyError: <Op at 0x7f00aa11bb22>", "KeyError: <Op at 0x7fffcc33dd44>"),
        ("OSError: 2026-01-02 03:04:05 pid 12", "OSError: 2026-02-03 04:05:06 pid 345"),
        ("OSError: refused by localhost:4001", "OSError: refused by localhost:5999"),
        ("[gw1] [ 12%] FAILED a.py::test_x", "[gw7] [ 80%] FAILED a.py::test_x"),
    ],
)
def test_a_signature_ignores_times_ids_and_temporary_paths(one, other):
    assert excerpt(log(one)).signature == excerpt(log(other)).signature != frozenset()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["AssertionError: expected 3, got 4"], ["AssertionError: expected 3, got 5"]),
        (["FAILED a.py::test_x[float16]"], ["FAILED a.py::test_x[float32]"]),
        (["FAILED a.py::test_x"], ["FAILED a.py::test_x", "Segmentation fault (core dumped)"]),
        (["FAILED a.py::test_x"], ["Segmentation fault (core dumped)", "FAILED a.py::test_x"]),
        (["FAILED a.py::test_x"], ["FAILED a.py::test_x", "ERROR: the golden file differs"]),
        (["KeyError: 'x'"], ["RuntimeError: test_ops failed!", "KeyError: 'x'"]),
    ],
)
def test_a_different_or_further_failure_is_not_covered_by_the_signature(one, other):
    assert not excerpt(log(*other)).signature <= excerpt(log(*one)).signature


def test_a_second_failed_step_that_explains_nothing_voids_the_signature():
    assert not excerpt(failing("test_add") + log("oh no")).signature


def test_errors_in_a_step_that_passed_or_in_the_echoed_script_are_not_quoted():
    passed = log("ValueError: expected and caught", end="done")
    script = ["##[group]Run ./ci.sh", "FAILED a.py::test_echoed", "shell: bash {0}", "##[endgroup]"]

    assert quoted(passed + "\n".join([*script, "KeyError: 'x'", EXIT])) == ["KeyError: 'x'"]


def test_a_traced_scripts_last_words_beat_its_clean_up():
    assert "The tree is dirty" in quoted(log("The tree is dirty", "+ exit 1", *CHATTER))


def test_a_silent_step_shows_the_error_that_came_before_it_as_no_evidence():
    text = log("fatal: no tags found", end="done") + log()

    assert quoted(text) == ["fatal: no tags found"]
    assert not excerpt(text).signature


OUTAGE = "fatal: unable to access 'https://github.com/a/b/': Could not resolve host: github.com"


@pytest.mark.parametrize(
    ("text", "infrastructure"),
    [
        pytest.param(log(end=SHUTDOWN), True, id="a lost runner"),
        pytest.param(log(OUTAGE), True, id="a public service"),
        pytest.param(log("curl: (6) Could not resolve host: tpyo.example"), False, id="a typo"),
        pytest.param(log("FAILED a.py::test_x", end=SHUTDOWN), False, id="after a failed test"),
        pytest.param(log("Killed", end=SHUTDOWN), False, id="after memory ran out"),
        pytest.param(log(OUTAGE, "ERROR: the golden file differs"), False, id="then retried"),
        pytest.param(log(OUTAGE, *CHATTER, "The golden file differs"), False, id="long before"),
    ],
)
def test_infrastructure_is_blamed_only_when_nothing_else_went_wrong(text, infrastructure):
    assert excerpt(text).infrastructure is infrastructure


@pytest.mark.parametrize(
    "secret",
    [
        "ghp_" + "SECRET" * 6,
        "ghs_12_eyJhbGciOi.SECRET-SECRET.SECRET_x",
        "https://ada:SECRET@example.com/repo",
        "Authorization: Basic SECRET==",
        "AKIA" + "SECRET0123456789",
        "DB_PASSWORD=SECRET",
        '{"api_key": "SECRET"}',
        "https://example.com/a?X-Amz-Signature=SECRET&b=1",
        "deploy --token SECRET",
        "x" * 270 + " ghp_" + "SECRET" * 6,
    ],
)
def test_what_looks_like_a_credential_is_masked(secret):
    (line,) = quoted(log(f"OSError: {secret}"))

    assert "SECRET" not in line
    assert "***" in line


def test_prose_about_tokens_is_not_masked():
    assert quoted(log(line := "SyntaxError: unexpected token: identifier here")) == [line]


FORMS = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "a byte-order mark": lambda text: "\ufeff" + text,
    "colours": lambda text: text.replace("FAILED", "\x1b[31mFAILED\x1b[0m"),
    "a progress bar": lambda text: text.replace("FAILED", "10%\r99%\rFAILED"),
    "gh's prefix": lambda text: "".join(f"test\tRun\t{x}\n" for x in text.splitlines()),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_log_reads_the_same_with(form):
    assert excerpt(form(failing("test_add"))) == excerpt(failing("test_add"))


@pytest.mark.parametrize("size", [1, 7, 64])
def test_it_does_not_matter_where_chunks_and_blocks_end(size, monkeypatch):
    text = log(*CHATTER, *SPECIFIC["rustc"], *CHATTER).encode()
    whole = excerpt_of([text])
    monkeypatch.setattr(scan, "BLOCK_BYTES", 150 + size)

    assert excerpt_of(text[at : at + size] for at in range(0, len(text), size)) == whole
    assert [line.number for line in whole.lines] == [25, 26]


def test_a_log_with_too_many_errors_to_read_shows_its_end_and_has_no_signature(monkeypatch):
    monkeypatch.setattr(scan, "BLOCK_BYTES", 1000)
    monkeypatch.setattr(scan, "MOST_MATCHES", 10)
    text = failing(*(f"test_{n}" for n in range(200)))

    assert "test_199" in quoted(text)[-1]
    assert not excerpt(text).signature


PIECES = [
    *(line for lines in SPECIFIC.values() for line in lines),
    *log("+ exit 1", "Killed", OUTAGE, SHUTDOWN, "##[error]", "", "\r", "\x00").split("\n"),
]


@given(st.lists(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=20), max_size=40))
def test_any_log_gives_at_most_five_of_its_own_lines_in_order(lines):
    text = b"\n".join(lines)

    found = excerpt_of([text]).lines

    numbers = [line.number for line in found]
    assert len(numbers) <= 5
    assert numbers == sorted(set(numbers))
    assert all(1 <= number <= text.count(b"\n") + 1 for number in numbers)
    assert not any("\n" in line.text or "\r" in line.text for line in found)
