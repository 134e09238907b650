"""When two logs show the same failure, and when one shows nothing that could clear a job."""

import pytest

from labelbot.ci.excerpts import excerpt_of, excerpt_of_report
from tests.ci.stage import CANCELED, SHUTDOWN, failing, log

CHATTER = "Compiling\n" * 70
TEST = "FAILED a.py::test_x"
STALE = "ERROR: the lock file is out of date. Run 'make lock'."


def excerpt(text):
    return excerpt_of([text.encode()])


def is_covered(here, there):
    return bool(excerpt(here).signature) and excerpt(here).marks <= excerpt(there).marks


# Each is printed twice, with `@` standing for what differs.
UNLIKE = {
    "a number": "AssertionError: expected 3, got 4@",
    "a test's parameter": "FAILED a.py::test_x[a]@] - no\nFAILED a.py::test_x[a]c] - no",
    "a named file in a temporary directory": "FileNotFoundError: /tmp/@.json",
    "ESLint's file": "/src/@.js\n  3:7  error  'x' is never used  no-unused-vars",
    "a Jest suite's file": "FAIL @.test.js\n● Test suite failed to run\nCannot find module 'x'",
    "a Mocha test": "1) Adder\n  @:\nAssertionError: expected false to be true",
    "where an exception arose": 'File "@.py", line 3, in f\n  g()\nValueError: not close',
    "where Python crashed": 'Fatal Python error: Aborted\n  File "a.py", line 3 in test_@',
    "the Go test that hung": "panic: test timed out after 10m0s\nrunning tests:\nTest@ (10m0s)",
    "what a pre-commit hook changed": "format..........Failed\n- hook id: format\nFixing @.py",
    "why a wheel was not built": "needs lib@\nERROR: Failed building wheel for widgets",
    "CMake's reason": "CMake Error at a.cmake:3 (message):\n  Not found:\n  lib@",
    "a case in a CTest program": "case @ is wrong\n1 - unit (Failed)",
    "a case in a Bazel target": "case @ is wrong\n//a:test   FAILED in 1.2s",
    "what follows an exception that was survived": "ValueError: caught\nThe file @ differs",
    "what follows a missing command": f"a.sh: line 3: gpu: command not found\n{CHATTER}@ differs",
    "what precedes a script's own message": f"@ differs\n{STALE}",
    "an unknown failure before a test's": f"ERROR: @ differs\n{TEST}",
    "an unknown failure after a test's": f"{TEST}\nERROR: @ differs",
    "which program failed": "RuntimeError: test_@ failed!\nKeyError: 'x'",
}


@pytest.mark.parametrize("text", UNLIKE.values(), ids=UNLIKE)
def test_failures_are_not_the_same_if_they_differ_in(text):
    here, there = (log(*text.replace("@", name).split("\n")) for name in ("add", "mul"))

    assert not is_covered(here, there)
    assert is_covered(here, here) or CHATTER in text


@pytest.mark.parametrize(
    "here",
    [
        log(TEST, "Segmentation fault (core dumped)"),
        log("Segmentation fault (core dumped)", TEST),
        log(TEST, end="##[error]Process completed with exit code 137."),
        log(TEST, end=CANCELED),
    ],
)
def test_an_inherited_failure_does_not_cover_a_crash_or_a_hang(here):
    assert not is_covered(here, log(TEST))


@pytest.mark.parametrize("end", ["", "##[error]"], ids=["a script", "an action"])
def test_a_whole_sentence_that_ends_the_same_output_is_the_same_failure(end):
    def run(earlier_step):
        last = log("Checking", end=end + STALE) if end else log("Checking", STALE)
        return log(earlier_step, end="done") + last

    assert is_covered(run("Fetched a pull request"), run("Fetched main"))


def test_a_sentence_in_a_status_has_no_output_to_bear_it_out():
    assert not excerpt_of_report([STALE]).signature


def test_what_was_printed_before_an_exception_does_not_matter():
    assert is_covered(log("Using a cache", "KeyError: 'x'"), log("Building", "KeyError: 'x'"))


def test_jest_gives_a_files_duration_only_when_it_is_slow():
    failure = ("● Adder › carries", "expect(received).toBe(expected)")

    assert is_covered(log("FAIL a.test.js (5.1 s)", *failure), log("FAIL a.test.js", *failure))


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
        "FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory",
        "ERROR: the checks did not pass",
        "ERROR: the build did not work, so please check the logs above",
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
        ("2 - unit (Failed)", "3 - unit (Failed)"),
        ("[gw1] [ 12%] FAILED a.py::test_x", "[gw7] [ 80%] FAILED a.py::test_x"),
    ],
)
def test_a_signature_ignores_times_ids_and_temporary_paths(one, other):
    assert excerpt(log(one)).signature == excerpt(log(other)).signature != frozenset()


def test_a_second_failed_step_that_explains_nothing_voids_the_signature():
    assert not excerpt(failing("test_add") + log("oh no")).signature


OUTAGE = "fatal: unable to access 'https://github.com/a/b/': Could not resolve host: github.com"
READ_TIMEOUT = "ReadTimeoutError: HTTPSConnectionPool(host='a.example', port=443): Read timed out."


@pytest.mark.parametrize(
    ("text", "infrastructure"),
    [
        pytest.param(log(end=SHUTDOWN), True, id="a lost runner"),
        pytest.param(log(OUTAGE), True, id="GitHub"),
        pytest.param(log(f"pip._vendor.urllib3.exceptions.{READ_TIMEOUT}"), True, id="pip"),
        pytest.param(log("npm error 503 Service Unavailable - GET /a"), True, id="npm"),
        pytest.param(log("E: Failed to fetch http://a.example/b.deb  502 Bad"), True, id="apt"),
        pytest.param(log("CondaHTTPError: HTTP 503 SERVICE UNAVAILABLE"), True, id="conda"),
        pytest.param(log("Error response from daemon: TLS handshake timeout"), True, id="docker"),
        pytest.param(log("E: Failed to fetch http://a.example/b.deb  404 No"), False, id="gone"),
        pytest.param(log(f"urllib3.exceptions.{READ_TIMEOUT}"), False, id="the project's own"),
        pytest.param(log("curl: (6) Could not resolve host: tpyo.example"), False, id="a typo"),
        pytest.param(log(OUTAGE.replace("github", "ww.github")), False, id="a service's typo"),
        pytest.param(log("FAILED a.py::test_x", end=SHUTDOWN), False, id="after a failed test"),
        pytest.param(log("Killed", end=SHUTDOWN), False, id="after memory ran out"),
        pytest.param(log(OUTAGE, "ERROR: the golden file differs"), False, id="then retried"),
        pytest.param(log(OUTAGE, "The golden file differs"), False, id="then went on"),
    ],
)
def test_infrastructure_is_blamed_only_when_nothing_else_went_wrong(text, infrastructure):
    assert excerpt(text).infrastructure is infrastructure
