"""The stem and the sense of a title's word. By its sense, a rare word borrows from common ones."""

import re
from functools import lru_cache
from typing import NamedTuple

# A word that ends in `*` stands for all that start so.
_SENSES = {
    "fix": "fix fixes fixed fixing bug bugs bugfix hotfix repair* correct* resolve resolves solve "
    "solves",
    "fault": "crash* panic* segfault* hang hangs hanging deadlock* leak* race races overflow* "
    "underflow* regress* broken wrong* incorrect* invalid corrupt* infinite unexpected* erroneous* "
    "spurious* npe unsound* mismatch* fail* stale missing cve accidental* oom",
    "guard": "avoid* prevent* handle handles handling ensur* guard* dont doesnt not never stop "
    "only reject* respect* preserv* restor* honor* honour* properly escape ignore tolerate",
    "when": "when if after while during unless empty nil null none",
    "new": "add adds added adding new support* implement* introduc* allow* enabl* expos* provid* "
    "feat feature features ability option options configurable accept extend stabiliz*",
    "speed": "perf performan* speed* fast faster optimis* optimiz* slow* latency overhead "
    "quadratic efficien* accelerat* vectoris* vectoriz* simd cheap* throughput parallelize",
    "thrift": "alloc* cach* lazy lazily preallocat* reuse copies cloning memoiz* reduc* defer "
    "repeated recomput* precomput* intermediate",
    "docs": "doc docs document* docstring* readme tutorial* guide guides jsdoc javadoc* rustdoc "
    "godoc clarif* mention* explain* describe wording faq",
    "typo": "typo typos spelling grammar comment comments misspell*",
    "bump": "bump* upgrad* pin pins pinned unpin dep deps dependenc* lockfile downgrade",
    "tidy": "chore clean* refactor* simplif* renam* move moves moved moving extract split tidy "
    "reorgani* consolidat* unused dead dedup* inline moderni* migrat* nit nits nfc restructur* "
    "internal* helper helpers leftover* obsolete unify redundant unnecessary unneeded",
    "lint": "lint* clippy mypy ruff flake8 eslint golangci pyright pyre rubocop prettier rustfmt "
    "gofmt reformat* precommit staticcheck pylint",
    "style": "formatting style typing clang",
    "test": "test tests testing tested unittest* flaky flake flakes flakey flakiness deflake "
    "xfail* coverage e2e fixture fixtures pytest fuzz* bench* mock mocks miri",
    "ci": "ci workflow workflows gha nightly travis codecov dependabot",
    "job": "job jobs action actions runner runners",
    "release": "release releases changelog prepare backport",
    "version": "version merge notes",
    "drop": "remov* drop* delet* deprecat*",
}
_SENSE_OF = {word: sense for sense, words in _SENSES.items() for word in words.split()}
_STARTS = tuple(word[:-1] for word in _SENSE_OF if word.endswith("*"))
_CODE = re.compile(r"[`_.]|[a-z][A-Z]")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|(?<!s)s)$")


class Word(NamedTuple):
    stem: str  # Code, numbers and versions each have one stem, in angle brackets.
    sense: str  # May be empty.


@lru_cache(maxsize=32_768)
def word_of(token: str) -> Word:
    if token[0].isdigit() or (token[0] == "v" and token[1:2].isdigit()):
        return Word("<version>" if "." in token else "<number>", "")
    word = token.lower().replace("'", "")
    if _CODE.search(token):
        return Word("<code>", "test" if word.lstrip("`").startswith("test") else "")
    sense = _SENSE_OF.get(word, "")
    if not sense and word.startswith(_STARTS):
        sense = _SENSE_OF[next(filter(word.startswith, _STARTS)) + "*"]
    return Word(_ENDING.sub("", word), sense)
