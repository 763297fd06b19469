import pytest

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
    assert any("lady" in phrase.split() for phrase in chat.conversation.expectation.phrases)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("  undo:", "  undoo:", 5, 'no "undoo"'),
        ("a {rank}!", "a {suit}", 4, "takes {rank}"),
        ("a {rank}!", "[a {rank}", 4, "brackets"),
        ("queen:", "joker:", 7, 'no "joker"'),
        ("{due}", "{due.__class__}", 11, "has no {due.__class__}"),
        ("{due}", "{due", 11, "brackets"),
        ("[whoops]", "[whoops", 6, "expected"),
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
