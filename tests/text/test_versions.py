"""Reading versions in the schemes that projects use."""

import pytest

from labelbot.text.versions import version_in, version_of


@pytest.mark.parametrize(
    ("tag", "prefix", "numbers", "final"),
    [
        ("v1.2.3", "", (1, 2, 3), True),
        ("boto3-1.2.3", "boto3-", (1, 2, 3), True),
        ("uv-dev1.2", "uv-dev", (1, 2), True),
        ("@scope/c@1.0.0-next.3", "@scope/c@", (1, 0, 0), False),
        ("service/s3/v0.1.0", "service/s3/", (0, 1, 0), True),
        ("go1.22rc1", "go", (1, 22), False),
        ("v8", "", (8,), True),
        ("v255-rc2", "", (255,), False),
        ("curl-8_5_0", "curl-", (8, 5, 0), True),
        ("REL_16_BETA1", "REL_", (16,), False),
        ("VER-2-13-2", "VER-", (2, 13, 2), True),
        ("2025-04-02", "", (2025, 4, 2), True),
        ("RELEASE.2025-04-02T12-00-09Z", "RELEASE.", (2025, 4, 2, 12, 0, 9), True),
        ("v1.2.3-20250402", "", (1, 2, 3), False),
        ("v1.28.3-rc1+k3s1", "", (1, 28, 3), False),
        ("4.2.1-stable", "", (4, 2, 1), True),
    ],
)
def test_a_tag_is_taken_apart(tag, prefix, numbers, final):
    found = version_of(tag)
    assert (found.prefix, found.numbers, found.final, found.variant) == (prefix, numbers, final, "")


@pytest.mark.parametrize(
    "tags",
    [
        "1.0.dev1 1.0a1 1.0-beta.2 1.0rc2 1.0-rc10 1.0 1.0.post1 1.0.1 1.9 1.10",
        "OpenSSL_1_1_1 OpenSSL_1_1_1a OpenSSL_1_1_1w OpenSSL_1_1_2",
        "v1.28.3+k3s1 v1.28.3+k3s2 v1.28.3+k3s10 v1.28.4+k3s1",
        "3.3 3.3a 3.4.0a 3.4.0",
        "2025-04-02 2025-04-02.1 2025-05-01",
    ],
)
def test_versions_are_ordered(tags):
    places = [version_of(tag)[:3] for tag in tags.split()]
    assert places == sorted(set(places))


def test_an_unknown_ending_is_kept_apart():
    assert version_of("v2.0.0-rc1-test").variant == "-test"
    assert version_of("v2.0.0-musl").variant == "-musl"
    assert version_of("nightly") is None


@pytest.mark.parametrize(
    ("text", "tag"),
    [("[1.2.0] - 2025-04-02", "1.2.0"), ("3 May: cli-v8.", "cli-v8"), ("Python 3", None)],
)
def test_a_version_is_found_among_words(text, tag):
    found = version_in(text)
    assert (found and found.tag) == tag
