"""Starting an entry with a capital, unless its first word may be a name in code."""

import re
from functools import lru_cache

# Only a word that is hardly an identifier gets a capital: `addmm` and `npm` must keep their case.
_VERBS = """accept adapt add address adjust adopt alert align allow anchor annotate announce apply
    assert assign attach attempt automate avoid bound break build bump cache call canonicalize
    capture catch centralize change check choose clarify clean cleanup clear close collapse collect
    combine compare compile complete compute configure consider consolidate continue convert correct
    cover create debug declare decompose decouple dedup deduplicate default defer define deflake
    delay delete deprecate derive describe detect disable disallow discard discover display
    distinguish do document downgrade drop eliminate embed emit enable enforce enhance ensure error
    escape evaluate exclude exercise expand expect explain export expose extend extract fail fall
    finalize finish fix fold follow force forward fuse gate generalize generate give guard handle
    harden hide highlight hoist honor honour ignore implement improve include increase indicate
    infer inherit initialize inject inline install integrate introduce invalidate isolate keep leak
    leave let lift limit link load log lower make mark match mention merge migrate minimize
    modernize modify move narrow normalize note omit optimize organize override parallelize parse
    pass patch perform persist pin plumb point polish poll populate port prefer prepare preserve
    prevent print prioritize promote propagate propose protect provide prune publish raise read
    rebuild recognize recommend reconcile record recover reduce refactor refine reformat refresh
    regenerate register reintroduce reject relax release rely remove rename render reorder
    reorganize repair repeat replace replay report require reset resolve respect restore restrict
    restructure resume retain retry return reuse revamp revert revise reword rework rewrite route
    run satisfy save send separate serialize serve set share shorten show silence simplify skip
    solve specialize specify speed split stabilize standardize start stop store strip suggest
    support suppress surface swap switch sync take test throw tidy tighten tolerate track treat
    trigger trim try tune turn tweak undo unify unpin update upgrade upload use validate verify wait
    warn wire work workaround wrap write"""
_OTHER_WORDS = """a ability additional all also always an another automatic basic be better broken
    can common consistent crash custom don't empty faster final flaky for further if inconsistent
    incorrect initial invalid just literal made minor missing more never new no only overflow panic
    possible potential pretty proper should simple simpler small some the tiny tutorial typo
    unexpected unused various when wrong"""
_INFLECTION = re.compile(r"(?:(?<=(.))\1)?(?:ing|ed|es|s|e|)$")  # With a doubled last letter.
_STEMS = frozenset(_INFLECTION.sub("", word) for word in _VERBS.split())
_WORDS = frozenset(f"{_VERBS} {_OTHER_WORDS}".split())
_DERIVED = re.compile(r"[a-z]{3,}(?:(?:[et]|al|ul|ri|zi)ly|[at]tions?|ments?)")


def capitalized(text: str) -> str:
    word = text.partition(" ")[0].removeprefix("re-")
    return text[0].upper() + text[1:] if _is_prose(word) else text


@lru_cache(maxsize=4096)
def _is_prose(word: str) -> bool:
    if not word.islower():
        return False
    return word in _WORDS or _INFLECTION.sub("", word) in _STEMS or bool(_DERIVED.fullmatch(word))
