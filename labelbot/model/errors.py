"""Expected failures. Each carries a message fit for a user, and the exit status it ends in."""


class LabelbotError(Exception):
    """The base of every failure that is reported as one message and no traceback."""

    exit_status = 1


class UsageError(LabelbotError):
    """An argument, a setting or an input file is wrong."""

    exit_status = 2


class ConfigError(UsageError):
    """A config file is wrong. Each problem reads `file:line: key: what is wrong`."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class GitError(LabelbotError):
    """git failed, or the clone cannot answer."""

    exit_status = 3


class GitHubError(LabelbotError):
    """GitHub refused a request or could not be reached."""

    exit_status = 3

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class NotFound(GitHubError):
    """The thing is gone, never existed, or is hidden from this token."""


class Forbidden(GitHubError):
    """The token lacks a permission, or the target is archived or locked."""


class Rejected(GitHubError):
    """GitHub understood the request and found it invalid, so repeating it cannot help."""


class Unavailable(GitHubError):
    """A passing fault. A write that ended this way may still have taken effect."""


class NotGitHub(Unavailable):
    """Something else answered at the API's address, such as a login page or a proxy."""

    def __init__(self, api_url: str, what: str, status: int | None = None) -> None:
        super().__init__(
            f"{api_url} does not answer as GitHub's API does: {what}. "
            "Check GITHUB_API_URL, and any proxy or login in front of it.",
            status,
        )


class RateLimited(GitHubError):
    """No request may be sent for `wait` seconds."""

    def __init__(self, wait: float, status: int | None = None) -> None:
        super().__init__(f"GitHub's rate limit is used up. Try again in {wait:.0f} s.", status)
        self.wait = wait
