"""What failure looks like in each tool's output, as data.

A pattern is RE2, and must match from the start of a line's text: after its time stamp, colours,
`##[error]` mark and indentation. One that may match anywhere begins with `.*`.
"""

from dataclasses import dataclass
from enum import IntEnum, auto

from labelbot.config.ci import LogsConfig


class Kind(IntEnum):
    """What a line tells. Of the kinds that match a line, the first one here wins."""

    IGNORED = auto()  # nothing, says a repository's own rule
    GENERIC = auto()  # that something failed, but not what: never evidence
    CUSTOM = auto()  # whatever a repository's own rule finds
    EXIT = auto()  # that a traced script gave up here, so its last words came just before
    NOISE = auto()  # nothing, though it looks like an error
    TEST = auto()  # which test failed
    INFRASTRUCTURE = auto()  # that the runner or a public service failed
    DIAGNOSTIC = auto()  # what a compiler, linter or package manager objects to, or a crash
    STOP = auto()  # that a process was killed or ran out of time: shown, but not evidence
    SUMMARY = auto()  # which command, task or file failed, but not why: shown, but not evidence
    EXCEPTION = auto()  # an error's message, which a passing test may print too
    HINT = auto()  # possibly the cause: shown, but not evidence
    CONTEXT = auto()  # no rule matches it, but it stands next to a line that matters


@dataclass(frozen=True)
class Rule:
    """One form of line."""

    kind: Kind
    pattern: str
    # How many of the next lines belong to the message.
    follow: int = 0
    # Lines that differ in their details are still one reason, and so one entry in the comment.
    one_reason: bool = False


def _rules(kind: Kind, *patterns: str, follow: int = 0, one_reason: bool = False) -> list[Rule]:
    return [Rule(kind, pattern, follow, one_reason) for pattern in patterns]


_THROWN = r"(?:[\w$]+\.)*\w*(?:Error|Exception|Failure|Exceeded|Expired|Unsupported|Failed)"
_FILE = r"(?:[A-Z]:)?[^\s:]+\.\w+"
_SERVICE = r"(?:github(?:usercontent)?\.com|pypi\.org|pythonhosted\.org|npmjs\.org|docker\.io|ghcr\.io|crates\.io|golang\.org|maven\.(?:apache\.)?org|anaconda\.(?:org|com)|ubuntu\.com|debian\.org)"  # fmt: skip  # noqa: E501

_GENERIC = _rules(
    Kind.GENERIC,
    r"(?:Error: )?(?:Process completed with exit code|The (?:operation|job|run) was cancell?ed)",
    r"(?:Error: )?The (?:process|job|strategy) .*(?:failed|cancell?ed)",
    r"(?:Error: )?(?:Final attempt failed|Child_process exited|Canceling since)",
    r"(?:Error: )?(?:A task was cancell?ed)",
    r"(?:Error: )?Executing the custom container implementation failed",
    r"(?:\w*Error: )?Command docker exec|(?:error )?Command failed(?: with exit code \d+)?\.?$",
    r"(?:\S+: )*[\w ]*(?:exit(?:ed with)? (?:code|status)|non-zero exit \w+):? ?-?\d+\)?\.?$",
    rf"(?:E +)?(?:{_THROWN}|error|ERROR):? *(?:(?i:failed|failures?|command)\W*)?$",
    r"(?:E +)?(?:AssertionError: )?(?:assert (?:False|None|\d == \d)|False is not true)$",
    r"g?make(?:\[\d+\])?: \*\*\* Waiting|ninja: build stopped|\d+ errors? generated",
    r"(?:collect2|clang\S*): error: (?:ld returned|linker command failed)",
    r"(?:FAILED|ERROR): Build did NOT complete|Target \S+ failed to build",
    r"error: (?:could not compile|aborting due to|test failed, to rerun|subprocess-exited-with)",
    r"(?:\[\w+\] )?(?:BUILD FAIL|FAILURE: Build)|FAILED \((?:failures|errors)=|FAIL$",
    r"npm (?:ERR!|error) (?:code|errno|syscall|path|command|A complete log|Test failed|Lifecycle)",
    r"ELIFECYCLE|Traceback \(most recent call last\)|(?:=+ )?\d+ failed\b|test result: FAILED",
)

_NOISE = _rules(
    Kind.NOISE,
    r"\++ |##\[(?:warning|notice|debug|command|group)\]|\[command\]|(?:echo|raise|except) ",
    r"(?i:\[?warn(?:ing)?\b)|npm (?:WARN|warn)|\S+ (?:warning|note): |\S*Warning: ",
    r"(?:\S+::\S+ (?:PASSED|SKIPPED|XFAIL)|(?:\[gw\d+\] \[ *\d+%\] )?(?:PASSED|SKIPPED|XFAIL) )",
    r"[✓✔√] |--- (?:PASS|SKIP)|=== (?:RUN|CONT|PAUSE)|ok \d+ |.* \.\.\. (?:ok|skipped.*)$",
    r"\[ERROR\] *(?:$|-> \[Help|To see the full|Re-run Maven|For more information|\[Help \d)",
    r"\[ERROR\] *(?:Please refer to|After correcting|mvn <|(?:Failures|Errors): *$)",
    r"at \S+ ?\(.*\)$|File \".*\", line \d+|● Console$",
    r"go: downloading |> Run with --|\* (?:Try:|Get more help)|\[INFO\] -*$|hint: ",
    r"ERROR: pip's dependency resolver does not currently",
    r"During handling of the above exception|The above exception was the direct cause",
)

_TESTS = [
    *_rules(
        Kind.TEST,
        # pytest and unittest
        r"(?:\[gw\d+\] \[ *\d+%\] )?(?:FAILED|ERROR)(?: CONSISTENTLY:)? (?:\[[\d.]+s\] )?\S+\.py\b",
        r"\S+::\S.* (?:FAILED|ERROR)(?: +\[.*\])?$",
        r"(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: \w+ \([\w.]+\)",
        # Go, Rust's libtest and nextest
        r"--- FAIL: \S",
        r"test \S.* \.\.\. FAILED|(?:FAIL|SIGSEGV|SIGABRT|TIMEOUT) \[ *[\d.]+s\] \S",
        # Vitest, TAP, node:test, AVA, Karma, Playwright
        r"FAIL +\S.* > \S|not ok \d+ [^#]*$|✖ .* \([\d.]+m?s\)$|✘ \[fail\]: ",
        r"(?:Chrome|Firefox|Safari|Edge).*\) \S.* FAILED$|\d+\) \[[\w -]+\] › ",
        # Gradle and Maven
        r"\w.* > \S.* FAILED$|.*<<< (?:FAILURE|ERROR)!$|\[ERROR\] {2,}\w+[.>]\S+:\d+ ",
        # GoogleTest, CTest, Bazel, XCTest
        r"(?:\d+: )?\[  FAILED  \] [\w/]+\.\S|\d+ - \S+ \((?:Failed|SEGFAULT|Timeout|Subprocess)",
        r"//\S+ +(?:FAILED|TIMEOUT) in |Test Case '.*' failed",
        # RSpec and .NET
        r"rspec \./\S+ # |Failed \S+\.\S.* \[.*s\]$",
    ),
    # Jest
    *_rules(Kind.TEST, r"● \S", follow=3),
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
    rf".*(?:Could not resolve host:?|Temporary failure resolving|EAI_AGAIN) '?[\w.-]*{_SERVICE}",
    rf".*{_SERVICE}.*(?:Read timed out|TLS handshake timeout|[Cc]onnection (?:reset|timed out))",
    rf".*{_SERVICE}.*(?:ETIMEDOUT|ECONNRESET|returned error: 50\d|50[234] (?:Bad Gate|Serv|Gate))",
    one_reason=True,
)

_DIAGNOSTICS = [
    *_rules(
        Kind.DIAGNOSTIC,
        # GCC, Clang, javac, mypy, Swift; MSVC, C#, TypeScript; linkers; CMake; Bazel
        rf"{_FILE}:\d+(?::\d+)?:? (?:- )?(?:fatal |runtime )?error\b",
        r".*\b(?:fatal )?error (?:C|CS|TS|LNK|MSB|NU|NETSDK)\d{4,5}\b",
        r".*(?:undefined reference to|multiple definition of|: undefined symbol:|ld: cannot find)",
        r"(?:\S*ld(?:\.\w+)?|ninja|cc1\w*|nvcc|gcc|g\+\+|c\+\+|clang\S*) ?: (?:fatal )?error",
        r"g?make(?:\[\d+\])?: \*\*\* No rule|ERROR: \S+BUILD(?:\.bazel)?:\d+:\d+: ",
        # Maven, Kotlin and sbt
        rf"\[(?:ERROR|error)\] +{_FILE}:\[?\d+|e: \S+\.kts?:",
        r"\[ERROR\] .*(?:Could not (?:resolve|find)|Non-resolvable)|> Could not (?:resolve|find) ",
        # Go, Ruff, Flake8, Pylint, RuboCop, ESLint, formatters, pre-commit
        rf"(?:vet: |Error: )?{_FILE}:\d+:\d+: \S|{_FILE}:\d+: (?:[A-Z]+\d+ |\S+ ==> )",
        r"\d+:\d+ +(?:error|✖) +\S|[Ww]ould reformat:? \S|Diff in \S+|ERROR: \S+ Imports are incor",
        r"\w.*\.{3,}Failed$|>>> Lint for \S|In \S+ line \d+:$",
        # pip, uv, Poetry, conda, npm, Yarn, pnpm, apt, Go modules, Bundler, git, Docker
        r"ERROR: (?:Could not (?:find|install|build|open)|No matching dist|Cannot install)",
        r"ERROR: (?:Failed building wheel for|Package '.*' requires|\S+ is not a supported wheel)",
        r"(?:PackagesNotFound|ResolvePackageNotFound|(?:LibMamba)?Unsatisfiable)\w*:",
        r"Because .* depends on |npm (?:ERR!|error) (?:ERESOLVE|404 +\S|notarget|Missing|peer )",
        r"ERR_PNPM_\w+|error \S+: (?:The engine|Request failed)|error Couldn't find",
        r"E: (?:Unable to|Failed to fetch|Package|Version|The repository)|Could not find gem",
        r"go: .*(?:unknown revision|invalid version|requires go|no required module|updates to go)",
        r"CONFLICT \(|(?:Error response from daemon|docker): .*(?:not found|unknown|denied)",
        r"error: failed to select a version|npm (?:ERR!|error) `npm ci` can only install",
        # Bundlers, crashes and the shell
        r"Module not found: |ERROR in \S|✘ \[ERROR\] ",
        r"panic: |fatal error: |WARNING: DATA RACE|.*(?:ERROR|SUMMARY): \w+Sanitizer: ",
        r"Fatal Python error: |FATAL ERROR: |.*Assertion [`'].*' failed|what\(\): ",
        r".*: (?:line )?\d+: \S+: (?:(?:command )?not found|No such file|Permission den|unbound)",
        r"Unable to resolve action|Can't find 'action\.ya?ml'|Input required and not supplied",
    ),
    # The place or the reason is on the next line: rustc, Ruff, uv, CMake, Apple's linker.
    *_rules(
        Kind.DIAGNOSTIC,
        r"error\[[\w-]+\]: |[A-Z]{1,4}\d{3,4} (?:\[\*\] )?[A-Z`]|× (?:No solution|Failed to)",
        r"unformatted: \S|CMake Error\b|Undefined symbols for architecture",
        follow=1,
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
    # Out of time
    r"!{3,} \S.* !{3,}$|KeyboardInterrupt$|\++ Timeout \++$|(?:Error: )?Timeout of \d+",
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
        rf"{_THROWN}: (?i:something went wrong|(?:an? )?(?:unknown|unexpected) error\W*$)",
        rf"{_THROWN}: (?i:(?:one or more|some|\d+) .*fail|.*\bsee (?:the )?(?:logs?|above|output))",
        r"The following tests (?i:failed)",
        r"\[ERROR\] Failed to execute goal|(?:ERROR|error): failed to solve",
    ),
    *_rules(Kind.SUMMARY, r"Execution failed for task", follow=1),
]

_EXCEPTIONS = [
    *_rules(
        Kind.EXCEPTION,
        r"E {2,}(?:assert |Failed: |fixture '|[\w.]+: )",
        rf"(?:Caused by: |Exception in thread \".*\" |Uncaught |PHP )?{_THROWN}(?: \[\w+\])?: +\S",
        rf"{_THROWN} at \w+\.\w+:\d+|.*\.rb:\d+:in .*\([\w:]+Error\)$",
        r"\w+_test\.go:\d+: \S|(?:Expected|Received|expected|actual|left|right|got|want) ?: +\S",
        r"fatal: \S|Failure/Error: ",
    ),
    *_rules(
        Kind.EXCEPTION, r"thread '.*' (?:\(\d+\) )?panicked at", rf"{_FILE}:\d+: Failure$", follow=2
    ),
]

_HINTS = [
    *_rules(Kind.HINT, r"error: \S", follow=1),
    *_rules(Kind.HINT, r"\d+\) \S", r"\* What went wrong:", r"Failure:$", follow=3),
    *_rules(
        Kind.HINT,
        r"##\[error\]\S",
        r"\W{0,3}(?i:error|fatal|fail|failed|failure|err!)(?:\W|$)|npm (?:ERR!|error) \S",
        r".*(?:\b(?:FAILED|FAIL|ERROR|FATAL)\b|\b[Ee]rror: | failed[!:])",
        r".*(?:\b(?:REGRESSION|CRITICAL|TIMEOUT|MISMATCH)\b|[Pp]ermission denied|[Tt]imed out)",
        r"curl: \(\d+\)|Caused by: |diff --git |(?:Unable to|Could not|Cannot|Couldn't) \w",
        r".*(?:Segmentation fault|core dumped|SIGSEGV|SIGABRT|SIGKILL|[Oo]ut of memory)",
        r"[✕✖✗✘×❌] ?\S|E {3}\S|\d+ failing$|> Task \S+ FAILED",
    ),
]

BUILT_IN = (
    *(*_GENERIC, Rule(Kind.EXIT, r"\++ exit [1-9]"), *_NOISE),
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
