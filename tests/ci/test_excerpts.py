import pytest
from hypothesis import given
from hypothesis import strategies as st

from labelbot.ci import blocks, scan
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
    "a list of tests": ["These tests failed twice: ['test/test_a.py::test_add']"],
    "a doctest": ["FAILED docs/usage.rst::usage.rst"],
    "a crashed worker": ["worker 'gw1' crashed while running 'tests/test_a.py::test_big'"],
    "coverage": ["FAIL Required test coverage of 90% not reached. Total coverage: 80.00%"],
    "gotestsum": ["=== FAIL: pkg/add TestAdd (0.00s)"],
    "Ginkgo": ["[FAIL] Adder [It] carries"],
    "testify": ["--- FAIL: TestAdd (0.00s)", "Error:      Not equal:"],
    "Go modules": ["go: example.com/carry@v1.2.3: missing go.sum entry; to add it:"],
    "a Rust panic": ["thread 'add' panicked at src/lib.rs:1:5:", "assertion failed", "left: 3"],
    "Mocha": ["1) Adder", "carries:", "AssertionError [ERR_ASSERTION]: 3 == 4"],
    "a Vitest suite": ["FAIL  src/add.test.ts [ src/add.test.ts ]"],
    "a Jest suite": ["FAIL add.test.js", "● Test suite failed to run", "Cannot find module 'x'"],
    "ESLint's file": ["/src/add.js", "3:7  error  'carry' is never used  no-unused-vars"],
    "Prettier": ["[warn] src/add.js"],
    "Next.js": ["./src/add.tsx:3:7", "Type error: Property 'carry' does not exist."],
    "Yarn": ["➤ YN0028: │ The lockfile would have been modified by this install"],
    "Turborepo": ["web:test: FAIL  src/add.test.ts > Adder > carries"],
    "Compose": ["tests-1  | FAILED tests/test_a.py::test_add"],
    "Checkstyle": ["[ant:checkstyle] [ERROR] /src/Adder.java:3:1: Missing a Javadoc comment."],
    "nvcc": ['/src/add.cu(12): error: identifier "carry" is undefined'],
    "Catch2": ["/src/add.cpp:12: FAILED:", "REQUIRE( add(1, 2) == 4 )"],
    "Autoconf": ["configure: error: libcarry is required"],
    "Bazel": ["ERROR: no such package 'carry': BUILD file not found"],
    "the loader": ["add: error while loading shared libraries: libcarry.so.1: cannot open it"],
    "an exception of any name": ["django.core.exceptions.ImproperlyConfigured: no DEBUG"],
    "the runner": ["Unable to resolve action `octo/carry@v9`, unable to find version `v9`"],
}


@pytest.mark.parametrize("lines", SPECIFIC.values(), ids=SPECIFIC)
def test_a_tools_failure_is_quoted_without_the_chatter_and_has_a_signature(lines):
    text = log(*CHATTER, *lines, *[""] * 6, *CHATTER)

    assert quoted(text) == lines
    assert excerpt(text).signature


def test_errors_in_a_step_that_passed_or_in_the_echoed_script_are_not_quoted():
    passed = log("ValueError: expected and caught", end="done")
    script = ["##[group]Run ./ci.sh", "FAILED a.py::test_echoed", "shell: bash {0}", "##[endgroup]"]

    assert quoted(passed + "\n".join([*script, "KeyError: 'x'", EXIT])) == ["KeyError: 'x'"]


def test_the_lines_before_a_bare_summary_are_quoted():
    assert "Run `make fmt`." in quoted(log("Run `make fmt`.", "make: *** [Makefile:2: f] Error 1"))


def test_a_stray_exception_does_not_hide_a_likelier_line():
    assert "resnet  FAIL" in quoted(log("resnet  FAIL", *CHATTER, "OSError: no metrics"))


@pytest.mark.parametrize(
    "end", ["The operation was canceled.", "Process completed with exit code 137."]
)
def test_an_interruption_is_quoted_beside_the_failure(end):
    assert quoted(log("FAILED a.py::test_x", end=f"##[error]{end}"))[-1] == end


def test_the_errors_of_a_clean_up_are_not_quoted():
    assert quoted(log("KeyError: 'x'", "Failed to upload", *CHATTER)) == ["KeyError: 'x'"]


def test_a_traced_scripts_last_words_beat_its_clean_up():
    assert "The tree is dirty" in quoted(log("The tree is dirty", "+ exit 1", *CHATTER))


def test_a_silent_step_shows_the_error_that_came_before_it_as_no_evidence():
    text = log("fatal: no tags found", end="done") + log()

    assert quoted(text) == ["fatal: no tags found"]
    assert not excerpt(text).signature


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
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 150 + size)

    assert excerpt_of(text[at : at + size] for at in range(0, len(text), size)) == whole
    assert [line.number for line in whole.lines] == [25, 26]


def test_a_log_with_too_many_errors_to_read_shows_its_end_and_has_no_signature(monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 1000)
    monkeypatch.setattr(scan, "MOST_MATCHES", 10)
    text = failing(*(f"test_{n}" for n in range(200)))

    assert "test_199" in quoted(text)[-1]
    assert not excerpt(text).signature


def test_a_log_with_too_many_steps_shows_its_last_and_has_no_signature(monkeypatch):
    monkeypatch.setattr(scan, "MOST_STEPS", 3)
    text = failing("test_add") * 9 + failing("test_mul")

    assert "test_mul" in quoted(text)[-1]
    assert not excerpt(text).signature


PIECES = [
    *(line for lines in SPECIFIC.values() for line in lines),
    *log("+ exit 1", "Killed", SHUTDOWN, "##[error]", "", "\r", "\x00").split("\n"),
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
