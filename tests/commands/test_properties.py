import shlex

from hypothesis import given
from hypothesis import strategies as st

from labelbot.commands.parse import addressed_lines, parse
from labelbot.commands.replies import label_command
from labelbot.commands.resolve import Resolver
from labelbot.text.markdown import fenced

PIECES = [*"\"'`“’+-,;:/.\\() ", "a", "B", "é", "and", "topic: "]
arguments = st.lists(st.sampled_from(PIECES), max_size=10).map("".join)
names = arguments.map(lambda name: " ".join(name.split())).filter(bool)
label_sets = st.lists(names, min_size=1, max_size=6, unique_by=str.casefold)
comments = st.lists(
    st.sampled_from(
        ["@bot label a", "@bot", "\n", "\r\n", " ", "```", "`", "<!--", "-->", "- ", "x"]
    ),
    max_size=12,
).map("".join)


@given(label_sets)
def test_a_command_that_we_print_reads_back_as_its_label(labels):
    (command,) = parse(addressed_lines(label_command("bot", labels[0])), ["bot"])
    assert [wish.label for wish in Resolver(labels).wishes(command.text)] == labels[:1]


@given(label_sets)
def test_labels_as_a_shell_splits_them_mean_what_they_mean_to_pytorchbot(labels):
    wishes = Resolver(labels).wishes(shlex.join(labels))
    assert [(wish.label, wish.add) for wish in wishes] == [(label, None) for label in labels]


@given(label_sets, arguments)
def test_any_words_resolve_to_real_labels_or_are_reported(labels, text):
    resolver = Resolver(labels)
    for wish in resolver.wishes(text):
        assert wish.fits or wish.typed
        assert {*wish.fits, *resolver.nearest(wish.typed)} <= set(labels)


@given(comments)
def test_nothing_runs_from_a_quote_or_a_fence(text):
    quote = "".join(f"> {line}\n" for line in text.splitlines())
    assert addressed_lines(quote) == addressed_lines(fenced(text)) == ()


@given(comments)
def test_an_edit_that_adds_only_prose_runs_nothing(text):
    assert addressed_lines(f"Sorry.\n\n---\n\n{text}", previous=text) == ()
