"""`partyhost explain`."""

import re
from pathlib import Path

import pytest

from host import cli
from host.commands import arguments

ROOT = Path(__file__).parents[1]


def explained(capsys, *words):
    code = cli.main(["explain", *words])
    out, err = capsys.readouterr()
    return code, out.splitlines(), err.splitlines()


@pytest.mark.parametrize(
    ("words", "first"),
    [
        (["--expect", "rank", "I'll say a seven"], "Meaning: seven"),
        (["give", "Bob", "two", "and", "Cat", "three"], "Meaning: give Bob 2, give Cat 3"),
        (["Bob bets spades"], "Meaning: Bob bet spades"),
        (["--players", "Zoë,Kim", "skip zoe"], "Meaning: skip Zoë"),
        (["--expect", "rank", "seven beers"], "No meaning: it is taken for talk."),
    ],
)
def test_it_gives_the_meaning_and_the_very_lines_that_matched(capsys, home, words, first):
    code, lines, _ = explained(capsys, *words)
    sources = [found.groups() for line in lines if (found := re.fullmatch(r"  (\S+):(\d+): (.*)", line))]
    assert (code, lines[0]) == (0, first) and sources
    for file, number, template in sources:
        assert template in (ROOT / file).read_text(encoding="utf-8").splitlines()[int(number) - 1]


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("purple monkey", "no line of the grammar matches"),
        ("Zed is driving", "Zed isn't one of the players"),
        ("give Bob 1.5 sips", "its number isn't whole"),
        ("give Bob two sips, Cat", 'can\'t place "Cat"'),
        ("seven " * 81, "over 80 words"),
    ],
)
def test_it_says_why_a_sentence_is_not_acted_on(capsys, home, words, why):
    code, lines, _ = explained(capsys, words)
    assert code == 0 and why in "\n".join(lines)


def test_a_users_own_phrase_is_traced_to_their_file(capsys, home):
    home.mkdir(exist_ok=True)
    (home / "my-words.yaml").write_text('phrases:\n  skip: ["jog on {name}"]\n', encoding="utf-8")
    _, lines, _ = explained(capsys, "jog on Bob and Cat")
    assert lines[0] == "Meaning: skip Bob and Cat" and lines[-1].endswith("my-words.yaml: jog on {name}")


@pytest.mark.parametrize("words", [[], [" "], ["--expect", "nope", "x"], ["--players", "", "x"], ["x" * 2000]])
def test_bad_input_gets_one_line(capsys, home, words):
    code, out, err = explained(capsys, *words)
    assert (code, out, len(err)) == (2, [], 1)


@pytest.mark.parametrize("command", [[], ["play", "dealer"], ["resume"]])
def test_record_takes_a_folder(command):
    assert arguments.parse(command).record is None
    assert arguments.parse([*command, "--record", "night"]).record == "night"
    assert arguments.parse(["--record", "night", *command]).record == "night"
