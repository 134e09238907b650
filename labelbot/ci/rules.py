"""What failure looks like in each tool's output, as data.

A pattern is RE2, and must match from the start of a line's text: after its time stamp, colours,
`##[error]` mark and indentation. One that may match anywhere begins with `.*`.
"""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any

from labelbot.config.ci import LogsConfig


class Kind(IntEnum):
    """What a line tells. Of the kinds that match a line, the first one here wins."""

    IGNORED = auto()  # nothing, says a repository's own rule
    GENERIC = auto()  # that something failed, but not what: never evidence
    CUSTOM = auto()  # whatever a repository's own rule finds
    EXIT = auto()  # that a traced script gave up here, so its last words came just before
    NOISE = auto()  # nothing, though it looks like an error
    FRAME = auto()  # a place in a stack trace
    TEST = auto()  # which test failed
    INFRASTRUCTURE = auto()  # that the runner, GitHub or a package server failed
    DIAGNOSTIC = auto()  # what a compiler, linter or package manager objects to, or a crash
    STOP = auto()  # that a process was killed or ran out of time: shown, but not evidence
    SUMMARY = auto()  # which command, task or file failed, but not why: shown, but not evidence
    EXCEPTION = auto()  # an error's message, which a passing test may print too
    HINT = auto()  # possibly the cause
    CONTEXT = auto()  # no rule matches it, but it stands next to a line that matters


@dataclass(frozen=True)
class Rule:
    """One form of line."""

    kind: Kind
    pattern: str
    # How many of the next lines belong to the message.
    follow: int = 0
    # An earlier line that says where the message belongs, such as a file's name.
    heading: str = ""
    # The kind that the line has instead, if one of the lines that follow it matches.
    confirmed: tuple[Kind, str] | None = None
    # Unlike failures print this same line, so only the output around it tells them apart.
    vague: bool = False
    # Lines that differ in their details are still one reason, and so one entry in the comment.
    one_reason: bool = False


def _rules(kind: Kind, *patterns: str, **options: Any) -> list[Rule]:
    return [Rule(kind, pattern, **options) for pattern in patterns]


# The step did not end by itself: it was cancelled, or its exit code is that of a signal.
INTERRUPTION = (
    r"(?:Error: )?(?:The (?:operation|job|run) was cancell?ed"
    r"|Process completed with exit code (?:124|13\d|143|-\d+)\b)"
)
_THROWN = r"(?:[\w$]+\.)*\w*(?:Error|Exception|Failure|Exceeded|Expired|Unsupported|Failed)"
_FILE = r"(?:[A-Z]:)?[^\s:]+\.\w+"
_ERROR = rf"(?:{_THROWN}|error|ERROR)"
_FRAME = r'File ".*", line \d+'
# Whole names, since a mistyped one cannot be resolved either.
_GITHUB = r"(?:(?:api\.|codeload\.)?github\.com|(?:raw|objects)\.githubusercontent\.com)"

_GENERIC = _rules(
    Kind.GENERIC,
    INTERRUPTION,
    r"(?:Error: )?(?:Process completed with exit code|A task was cancell?ed)",
    r"(?:Error: )?The (?:process|job|strategy) .*(?:failed|cancell?ed)",
    r"(?:Error: )?(?:Final attempt failed\. Child|Child_process exited|Canceling since)",
    r"(?:Error: )?Executing the custom container implementation failed",
    r"##\[error\].*\bscript exited with code",
    r"(?:\w*Error: )?Command docker exec|(?:error )?Command failed(?: with exit code \d+)?\.?$",
    r"(?:\S+: )*[\w ]*(?:exit(?:ed with)? (?:code|status)|non-zero exit \w+):? ?-?\d+\)?\.?$",
    rf"(?:E +)?{_ERROR}(?::|:? *(?i:failed|failures?|command)\W*) *$|(?i:error)$",
    r"(?:E +)?(?:AssertionError: )?(?:assert (?:False|None|\d == \d)|False is not true)$",
    r"g?make(?:\[\d+\])?: \*\*\* Waiting|ninja: build stopped|\d+ errors? generated",
    r"(?:collect2|clang\S*): error: (?:ld returned|linker command failed)",
    r"(?:FAILED|ERROR): Build did NOT complete|Target \S+ failed to build",
    r"error: (?:could not compile|aborting due to|test failed, to rerun|subprocess-exited-with)",
    r"(?:\[\w+\] )?(?:BUILD FAIL|FAILURE: Build)|FAILED \((?:failures|errors)=|FAIL$",
    r"npm (?:ERR!|error) (?:code|errno|syscall|path|command|A complete log|Test failed|Lifecycle)",
    r"\W*ELIFECYCLE|Traceback \(most recent call last\)|(?:=+ )?\d+ failed\b|test result: FAILED",
)

_NOISE = _rules(
    Kind.NOISE,
    r"\++ |##\[(?:warning|notice|debug|command|group)\]|\[command\]|(?:echo|raise|except) ",
    r"(?i:warn(?:ing)?\b|\[warning\])|\[WARN\]|npm (?:WARN|warn)",
    r"\S+ (?:warning|note): |\S*Warning: ",
    r"(?:\S+::\S+ (?:PASSED|SKIPPED|XFAIL)|(?:\[gw\d+\] \[ *\d+%\] )?(?:PASSED|SKIPPED|XFAIL) )",
    r"[✓✔√] |--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE)|ok \d+ |.* \.\.\. (?:ok|skipped.*)$",
    r"\[ERROR\] *(?:$|-> \[Help|To see the full|Re-run Maven|For more information|\[Help \d)",
    r"\[ERROR\] *(?:Please refer to|After correcting|mvn <|(?:Failures|Errors): *$)",
    r"● Console$|(?:ok|\?) +\t\S+\s",
    r"go: downloading |> Run with --|\* (?:Try:|Get more help)|\[INFO\] -*$|hint: ",
    r"ERROR: pip's dependency resolver does not currently",
    r"During handling of the above exception|The above exception was the direct cause",
)

_TESTS = [
    *_rules(
        Kind.TEST,
        # pytest and unittest
        r"(?:\[gw\d+\] \[ *\d+%\] )?(?:FAILED|ERROR)(?: CONSISTENTLY:)? (?:\[[\d.]+s\] )?\S+\.py\b",
        r"\S+::\S.* (?:FAILED|ERROR)(?: +\[.*\])?$|FAILED \S+\.\w+::|worker '\w+' crashed while",
        r"(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: \w+ \([\w.]+\)",
        r"[\w ]+ failed[\w ]*: \W*\S+\.py::",
        # Go, gotestsum, Ginkgo, Rust's libtest and nextest
        r"(?:---|===) FAIL: \S|\[FAIL\] .*\[It\] ",
        r"test \S.* \.\.\. FAILED|(?:FAIL|SIGSEGV|SIGABRT|TIMEOUT) \[ *[\d.]+s\] \S",
        # Vitest, TAP, node:test, AVA, Karma, Playwright
        r"FAIL +\S.* (?:> \S|\[ \S+ \]$)|not ok \d+ [^#]*$|✖ .* \([\d.]+m?s\)$|✘ \[fail\]: ",
        r"(?:Chrome|Firefox|Safari|Edge).*\) \S.* FAILED$|\d+\) \[[\w -]+\] › ",
        # Gradle and Maven
        r"\w.* > \S.* FAILED$|.*<<< (?:FAILURE|ERROR)!$|\[ERROR\] {2,}\w+[.>]\S+:\d+ ",
        # GoogleTest and XCTest
        r"(?:\d+: )?\[  FAILED  \] [\w/]+\.\S|Test Case '.*' failed",
        # RSpec and .NET
        r"rspec \./\S+ # |Failed \S+\.\S.* \[.*s\]$",
    ),
    # CTest and Bazel name a program, which holds many tests.
    Rule(Kind.TEST, r"\d+ - \S+ \((?:Failed|SEGFAULT|Timeout|Subprocess)", vague=True),
    Rule(Kind.TEST, r"//\S+ +(?:FAILED|TIMEOUT) in ", vague=True),
    # Jest
    Rule(Kind.TEST, r"● \S", follow=2, heading=r"FAIL +\S"),
    # Mocha, where the test's own name ends in a colon
    Rule(Kind.HINT, r"\d+\) \S", follow=3, confirmed=(Kind.TEST, r"[^:]+:$")),
    # Catch2
    Rule(Kind.TEST, rf"{_FILE}[:(]\d+\)?: FAILED:", follow=3),
    # PHPUnit and Minitest
    *_rules(Kind.TEST, r"\d+\) [\w\\]+::\w+", r"\w[\w:]*#test_.*:$", follow=1),
]

_INFRASTRUCTURE = _rules(
    Kind.INFRASTRUCTURE,
    r"The runner has received a shutdown signal",
    r"The (?:self-)?hosted runner.* (?:lost communication|encountered an error)",
    r"The job was not (?:acquired by|started because it repeatedly failed)",
    r"GitHub Actions has encountered an internal error",
    r"Failed to (?:download action|resolve action download info).*(?:50\d|Unavailable|[Tt]imeout)",
    r"Failed to download archive 'https://codeload\.github\.com/.* after \d+ attempts",
    r".*toomanyrequests: .*(?:rate limit|Rate exceeded)",
    rf".*(?:not resolve host:?|Temporary failure resolving|EAI_AGAIN) '?{_GITHUB}(?:$|[^\w.-])",
    rf".*{_GITHUB}.*(?:Read timed out|TLS handshake timeout|[Cc]onnection (?:reset|timed out))",
    rf".*{_GITHUB}.*(?:ETIMEDOUT|ECONNRESET|returned error: 50\d|50[234] (?:Bad Gate|Serv|Gate))",
    # A package manager reached its server, so the address that it was given is right.
    r"pip\._vendor\.urllib3\.exceptions\.ReadTimeoutError",
    r"npm (?:ERR!|error) (?:50[234] |network .*ECONNRESET)",
    r"E: Failed to fetch \S+ +50[234] |CondaHTTPError: HTTP 50[234] ",
    r"(?:docker: )?Error response from daemon: .*(?:TLS handshake timeout|HTTP status: 50[234])",
    one_reason=True,
)

_DIAGNOSTICS = [
    *_rules(
        Kind.DIAGNOSTIC,
        # GCC, Clang, javac, mypy, Swift; MSVC, C#, TypeScript; linkers; CMake; Bazel
        rf"{_FILE}(?::\d+(?::\d+)?:?|\(\d+\):) (?:- )?(?:fatal |runtime )?error\b",
        r".*\b(?:fatal )?error (?:C|CS|TS|LNK|MSB|NU|NETSDK)\d{4,5}\b",
        r".*(?:undefined reference to|multiple definition of|: undefined symbol:|ld: cannot find)",
        r"(?:\S*ld(?:\.\w+)?|ninja|cc1\w*|nvcc|gcc|g\+\+|c\+\+|clang\S*) ?: (?:fatal )?error",
        r"g?make(?:\[\d+\])?: \*\*\* No rule|ERROR: \S+BUILD(?:\.bazel)?:\d+:\d+: ",
        r"ERROR: no such (?:package|target) |configure: error: ",
        # Maven, Checkstyle, Gradle, Kotlin and sbt
        r"Plugin \[id: .* was not found",
        rf"(?:\[ant:\w+\] )?\[(?:ERROR|error)\] +{_FILE}:\[?\d+|e: \S+\.kts?:",
        r"\[ERROR\] .*(?:Could not (?:resolve|find)|Non-resolvable)|> Could not (?:resolve|find) ",
        # Go, Ruff, Flake8, Pylint, RuboCop, ESLint, formatters, pre-commit
        rf"(?:vet: |Error: )?{_FILE}:\d+:\d+: \S|{_FILE}:\d+: (?:[A-Z]+\d+ |\S+ ==> )",
        r"[Ww]ould reformat:? \S|Diff in \S+|ERROR: \S+ Imports are incor|\[warn\] \S+\.\w+$",
        r"FAIL Required test coverage|\^-*\^? SC\d+",
        # pip, uv, Poetry, conda, npm, Yarn, pnpm, apt, Go modules, Bundler, git, Docker
        r"ERROR: (?:Could not (?:find|install|build|open)|No matching dist|Cannot install)",
        r"ERROR: (?:Package '.*' requires|\S+ is not a supported wheel)",
        r"(?:PackagesNotFound|ResolvePackageNotFound|(?:LibMamba)?Unsatisfiable)\w*:",
        r"Because .* depends on |npm (?:ERR!|error) (?:404 +\S|notarget|Missing|peer )",
        r"ERR_PNPM_\w+|error \S+: (?:The engine|Request failed)|error Couldn't find",
        r"E: (?:Unable to|Failed to fetch|Package|Version|The repository)|Could not find gem",
        r"go: .*(?:unknown revision|invalid version|requires go|no required module|updates to go)",
        r".*(?:missing go\.sum entry|: import cycle not allowed)|error: package `.*` cannot be",
        r"CONFLICT \(|(?:Error response from daemon|docker): .*(?:not found|unknown|denied)",
        r"error: failed to select a version|npm (?:ERR!|error) `npm ci` can only install",
        # Bundlers and the runner
        r"Module not found: |ERROR in \S|✘ \[ERROR\] |.*Assertion [`'].*' failed",
        r"Unable to resolve action|Can't find 'action\.ya?ml'|Input required and not supplied",
    ),
    # The place or the reason is on another line: rustc, Ruff, lintrunner, ESLint, Next.js.
    *_rules(Kind.DIAGNOSTIC, r"error\[[\w-]+\]: |[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`]", follow=1),
    *_rules(Kind.DIAGNOSTIC, r"unformatted: \S|>>> Lint for \S|Error \([A-Z\d_]+\) ", follow=1),
    Rule(Kind.HINT, r"error: \S", follow=1, confirmed=(Kind.DIAGNOSTIC, r"--> \S+:\d+")),
    Rule(Kind.DIAGNOSTIC, r"\d+:\d+ +(?:error|✖) +\S|Type error: ", heading=r"\S+\.\w+[:\d]*$"),
    *_rules(
        Kind.DIAGNOSTIC,
        # pre-commit, ShellCheck, pip, npm, Yarn
        r"\w.*\.{3,}Failed$|In \S+ line \d+:$",
        r"ERROR: Failed building wheel for|npm (?:ERR!|error) ERESOLVE|➤ YN00(?:01|09|28|35|82): ",
        # Crashes and the shell
        r"panic: |fatal error: |.*(?:ERROR|SUMMARY): \w+Sanitizer: |.*\] Check failed: ",
        r"Fatal Python error: |what\(\): ",
        r".*: (?:line )?\d+: \S+: (?:(?:command )?not found|No such file|Permission den|unbound)",
        r".*(?:error while loading shared libraries: |' is not recognized as )",
        vague=True,
    ),
    # uv, CMake, Apple's linker, gofmt
    *_rules(
        Kind.DIAGNOSTIC,
        r"× (?:No solution|Failed to)|CMake Error\b|Undefined symbols for architecture",
        r".*\bgofmt\b.* following files",
        follow=1,
        vague=True,
    ),
    *_rules(
        Kind.DIAGNOSTIC,
        r".*Artifact not found for name",
        r".*No space left on device",
        one_reason=True,
    ),
]

_STOPS = _rules(
    Kind.STOP,
    # Killed
    r"[^:]*(?:: line \d+:[ \d]*)?(?:Segmentation fault|Aborted \(|Illegal instr|Killed\b)",
    r"FATAL ERROR: .*out of memory",
    # Out of time
    r"!{3,} \S.* !{3,}$|KeyboardInterrupt$|\++ Timeout \++$",
    r"(?:Error: |Final attempt failed\. )?Timeout of \d+",
    r"(?:Error: )?The (?:action|job) .*(?:timed out|exceeded the maximum)",
    r"(?i:(?:\S+ )?(?:command|test|process|build)s? (?:timed out|took (?:>|longer|too)))",
)

_SUMMARIES = [
    *_rules(
        Kind.SUMMARY,
        r".*\b[Cc]ommand\b.*(?:non-zero (?:exit|code)|(?:failed|exited) with (?:exit|code|stat))",
        r"\w*Error: Command failed|g?make(?:\[\d+\])?: \*\*\* \[",
        rf"(?:{_THROWN}: )?(?:\S+ ){{1,3}}failed[!.]?(?: Received signal.*)?$",
        r"_{3,} \S.* _{3,}$|FAIL\s+\S+\s+(?:[\d.]+s|\[\w+ failed\])$",
        rf"(?:{_ERROR}: )?(?i:something went wrong|(?:an? )?(?:unknown|unexpected) error\W*$)",
        rf"(?:##\[error\]|{_ERROR}: )(?i:(?:one or more|some|\d+) .*fail)",
        rf"(?:##\[error\]|{_ERROR}: )(?i:.*\b(?:see|check) (?:\w+ ){{0,2}}(?:logs?|above|output))",
        r"The following tests (?i:failed)",
        r"\[ERROR\] Failed to execute goal|(?:ERROR|error): failed to solve",
    ),
    *_rules(Kind.SUMMARY, r"Execution failed for task", follow=1),
]

_EXCEPTIONS = [
    *_rules(
        Kind.EXCEPTION,
        r"E {2,}(?:assert |Failed: |fixture '|[\w.]+: )",
        rf"{_THROWN} at \w+\.\w+:\d+|.*\.rb:\d+:in .*\([\w:]+Error\)$",
        r"\w+_test\.go:\d+: \S|(?:Expected|Received|expected|actual|got|want) *: +\S",
        r"fatal: \S|Failure/Error: ",
    ),
    *_rules(
        Kind.EXCEPTION,
        rf"(?:Caused by: |Exception in thread \".*\" |Uncaught |PHP )?{_THROWN}(?: \[\w+\])?:\s+\S",
        r"(?:[a-z_]\w*\.)+[A-Z][a-z]\w+: \S",
        heading=_FRAME,
    ),
    *_rules(
        Kind.EXCEPTION, r"thread '.*' (?:\(\d+\) )?panicked at", rf"{_FILE}:\d+: Failure$", follow=3
    ),
]

_HINTS = [
    *_rules(Kind.HINT, r"\* What went wrong:", r"Failure:$", follow=3),
    Rule(Kind.HINT, rf"{_THROWN}$", heading=_FRAME),
    *_rules(
        Kind.HINT,
        r"##\[error\]\S",
        r"\W{0,3}(?i:error|fatal|fail|failed|failure|err!)(?:\W|$)|npm (?:ERR!|error) \S",
        r".*(?:\b(?:FAILED|FAIL|ERROR|FATAL)\b|\b[Ee]rror: | failed[!:])",
        r".*(?:\b(?:REGRESSION|CRITICAL|TIMEOUT|MISMATCH)\b|[Pp]ermission denied|[Tt]imed out)",
        r"curl: \(\d+\)|Caused by: |diff --git |(?:Unable to|Could not|Cannot|Couldn't) \w",
        r".*(?:Segmentation fault|core dumped|SIGSEGV|SIGABRT|SIGKILL|[Oo]ut of memory)",
        r"[✕✖✗✘×❌] ?\S|E {3}\S|\d+ failing$|> Task \S+ FAILED",
        # Sphinx, which is often told to fail on a warning
        rf"{_FILE}:(?:docstring of \S+:)?\d*:? WARNING: ",
    ),
]

BUILT_IN = (
    Rule(Kind.EXIT, r"\++ exit [1-9]"),
    Rule(Kind.FRAME, rf"at \S+ ?\(.*\)$|{_FRAME}"),
    *(*_GENERIC, *_NOISE),
    *(*_TESTS, *_INFRASTRUCTURE, *_DIAGNOSTICS, *_STOPS, *_SUMMARIES, *_EXCEPTIONS, *_HINTS),
)


def own_rules(config: LogsConfig) -> tuple[Rule, ...]:
    """A repository's patterns, which may match anywhere in a line unless they begin with `^`."""
    return (
        *(Rule(Kind.CUSTOM, _anywhere(rule.pattern), rule.follow) for rule in config.failures),
        *(Rule(Kind.IGNORED, _anywhere(pattern)) for pattern in config.ignore),
    )


def _anywhere(pattern: str) -> str:
    anywhere = f".*(?:{pattern})"
    return f"(?:{pattern[1:]})|{anywhere}" if pattern.startswith("^") else anywhere
