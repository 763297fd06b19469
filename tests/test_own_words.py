import pytest

from host.language import templates
from host.runtime import own_words
from tests.chat import Chat
from tests.conftest import partyhost

SAMPLE = """\
version: 1
phrases:
  rank:
    - Give me a {rank}!
  undo: [whoops]
words:
  queen: [lady, zorblax]
lines:
  dealer.higher:
    - Aim higher.
  drink: "{players} owes {due}."
"""


def load(home, text, encoding="utf-8"):
    home.mkdir(exist_ok=True)
    own_words.path().write_bytes(text.encode(encoding))
    mistakes = []
    return own_words.load(False, mistakes.append), mistakes


@pytest.mark.parametrize(
    ("text", "encoding"), [(SAMPLE, "utf-8"), (SAMPLE.replace("\n", "\r\n").replace("  ", "\t"), "utf-16")]
)
def test_phrases_words_and_lines_are_added(home, text, encoding):
    words, mistakes = load(home, text, encoding)
    assert mistakes == []
    chat = Chat("play dealer --players Ann,Bob --dealer Ann --deck KH", terse=False, book=words.book, lines=words.lines)
    replies = [chat.say(each) for each in ("give me a lady", "whoops", "queen")]
    assert replies[0].startswith("Queen?") and replies[1].startswith("Took back queen.")
    assert sum("Aim higher." in reply for reply in replies) == 1
    assert any("lady" in phrase.split() for phrase, _ in chat.conversation.expectation.phrases)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("  undo:", "  undoo:", 5, 'no "undoo"'),
        ("a {rank}!", "a {suit}", 4, "takes {rank}"),
        ("a {rank}!", "[a {rank}", 4, "brackets"),
        ("queen:", "joker:", 7, 'no "joker"'),
        ("{due}", "{due.__class__}", 11, "has no {due.__class__}"),
        ("{due}", "{due", 11, "brackets"),
        ("[whoops]", "[whoops", 5, "expected"),
        ("version: 1", "version: 2", 1, "version 1"),
        ("words:", "wrds:", 6, "the sections are"),
    ],
)
def test_a_mistake_is_reported_with_file_line_and_cause(home, old, new, line, cause):
    _, (mistake,) = load(home, SAMPLE.replace(old, new))
    assert mistake.startswith(f"{own_words.path()}, line {line}: ") and cause in mistake


def test_own_words_are_found_in_loose_talk_and_stay_in_their_game(home):
    words, mistakes = load(home, "phrases:\n  higher: [to the moon]\n  undo: [my bad]\nwords:\n  king: [boss]\n")
    chat = Chat("play dealer --players Ann,Bob --dealer Ann --cards real", book=words.book)
    for line in "boss", "my bad", "four", "oh shit, to the moon mate":
        chat.type(line)
    assert mistakes == [] and [event["meaning"] for event in chat.named("heard")] == ["king", "undo", "four", "higher"]
    assert "moon" not in words.book.for_game("blind").vocabulary


def test_a_word_the_model_does_not_know_is_named(home, recogniser):
    load(home, SAMPLE)
    (warning,) = own_words.unknown_words(recogniser.knows)
    assert "line 7" in warning and '"zorblax"' in warning


def test_the_game_goes_on_with_the_entries_that_are_right(home):
    load(home, SAMPLE.replace("undo:", "undoo:"))
    game = ("play", "dealer", "--players", "Ann,Bob", "--input", "text", "--voice", "none", "--no-screen")
    done = partyhost(*game, typed="lady\n")
    assert "line 5" in done.stderr and "queen" in done.stdout.casefold()


def wordings(words, intent):
    return {" ".join(pattern) for pattern in words.book.for_game("dealer").patterns(intent)}


@pytest.mark.parametrize(
    "bad",
    [
        "    - {rank} it is",
        "    - [well] whoops",
        "    - [never closed",
        '    - "never closed',
        "    - note: this: that",
        "    - *nowhere",
        "    - @home",
        "    - bell \a",
        "    - " + "[" * 600,
        "    - x" + "(" * 3000 + "y" + ")" * 3000,
        "    - x <nothing>",
        "    - x " + " ".join(f"[w{number}]" for number in range(25)),
        "    - x (" + ";".join("abcdefghijklmnop") + ")",
        "    - x " + "[a] " * 10 + "long " * 2000,
    ],
    ids=lambda text: text[6:26],
)
@pytest.mark.parametrize("indent", ["    -", "  -"])
def test_one_bad_entry_drops_only_itself(home, bad, indent):
    text = SAMPLE.replace("  undo: [whoops]", f"  undo:\n    - whoops\n{bad}\n    - my bad").replace("    -", indent)
    words, (mistake,) = load(home, text)
    assert mistake.startswith(f"{own_words.path()}, line 7: ") and len(mistake) < 400
    assert {"whoops", "my bad"} <= wordings(words, "undo") and "give me a {rank}" in wordings(words, "rank")
    assert words.book.lookup("rank", "zorblax") == "queen" and "Aim higher." in words.lines.entries["dealer.higher"].say


@pytest.mark.parametrize(
    "start", ["phrases: [a, b]\n", "phrases:\n  undo [a]\n  help: [b]\n", "stray words\n", "phrases:\n  [a]: b\n"]
)
def test_a_bad_section_or_name_spares_what_follows(home, start):
    words, (_,) = load(home, f"{start}words:\n  queen: [zorblax]\n")
    assert words.book.lookup("rank", "zorblax") == "queen"


def test_a_name_that_is_indented_too_far_is_read(home):
    words, mistakes = load(home, "words:\n  queen: [zorblax]\n   king: [blorzax]\n")
    assert not mistakes and [words.book.lookup("rank", word) for word in ("zorblax", "blorzax")] == ["queen", "king"]


@pytest.mark.parametrize(
    "template", ["a [b] (c|d e)", "(a;b [c];d)", "sip[s] <card>", "[a [b|c]] {rank}", "<guessing> x"]
)
def test_wordings_are_counted_as_hassil_would_make_them(home, template):
    rules = load(home, "")[0].book.for_game("dealer").rules
    assert templates.measure(template, rules).ways == len(templates.expand(template, rules))


def test_many_phrases_are_counted_together_before_any_is_expanded(home, monkeypatch):
    expanded = []
    monkeypatch.setattr(own_words, "expand", lambda *given: expanded.append(given) or templates.expand(*given))
    optional = " ".join(f"[{letter}]" for letter in "abcdefghij")
    many = "".join(f"    - zorb{number} {optional}\n" for number in range(100))
    words, mistakes = load(home, f"phrases:\n  undo:\n{many}    - blorzax\n")
    assert len(expanded) == 20 and "blorzax" in wordings(words, "undo")
    assert "line 22" in mistakes[0] and "20,000 ways" in mistakes[0] and "61 more" in mistakes[-1]


def test_aliases_cannot_multiply_the_entries(home):
    text = f"lines: &all\n  drink: &some [{'x,' * 999}]\n" + "  drink: *some\n" * 999 + "lines: *all\n" * 999
    _, mistakes = load(home, text)
    assert any("50,000 entries" in mistake for mistake in mistakes)
