"""A new game, in pictures/, gets all that docs/contributors/adding-a-game.md promises."""

import io
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.harness import browser as browsers
from bench.harness.running import RunningHost
from host import cli
from host.channels.terminal.panel import PanelTerminal
from host.games import GAMES, word_folders
from host.language.grammar import mid_game_grammar
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.language.spoken import spoken
from tests import pictures
from tests.chat import CONTEXT, Chat
from tests.conftest import missing

ROOT = Path(__file__).parents[1]
THE_ONE_LINE = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
import host.games, tests.pictures
host.games.GAMES["pictures"] = tests.pictures.GAME
"""
TYPED = ("--input", "text", "--voice", "none")
PLAY = ("play", "pictures", "--players", "Ann,Bob,Cat", "--deck", "7H KS 2C")
FOLDERS = word_folders() | {"pictures": pictures.GAME.words}
WITH_IT = {
    "games": GAMES | {"pictures": pictures.GAME},
    "book": Phrasebook(games=FOLDERS),
    "lines": Lines(games=FOLDERS),
}


def test_it_is_set_up_by_voice_and_gets_corrections_undo_and_the_tally():
    chat = Chat("--deck 7H,KS", **WITH_IT)
    assert "Pictures?" in chat.type("Ann and Bob")
    assert "Pictures with doubles" in chat.say("let's play pictures with doubles")
    assert "I do the dealing" in chat.say("real cards")
    assert "Say whether the next card is a picture" in chat.say("teach us")
    chat.say("go")
    chat.say("um I'll go with a face card")
    assert chat.sips == {"Ann": 2}
    chat.say("I said no picture")
    assert chat.sips == {}
    chat.tap("No picture")
    assert chat.sips == {"Bob": 2} and chat.named("tally")[-1]["sips"] == {"Ann": 0, "Bob": 2}
    chat.say("undo")
    assert chat.sips == {} and chat.view.player == "Bob"


def test_its_limit_on_players_is_kept():
    chat = Chat(**WITH_IT)
    chat.type("Ann, Bob, Cat, Dan, Eve, Fay, Gus")
    chat.type("pictures")
    assert "two to six players" in chat.type("go")


def test_it_is_saved_resumed_and_played_on_the_page():
    with RunningHost(*PLAY, *TYPED, "--no-screen", prelude=THE_ONE_LINE) as host:
        host.type("p")
        host.wait_for("drink", "Ann")
    with (
        RunningHost("resume", *TYPED, prelude=THE_ONE_LINE) as host,
        browsers.chromium(browsers.find() or missing("Chromium isn't installed")) as chromium,
        chromium.new_page() as page,
    ):
        browsers.open_table(page, host)
        expect(page.get_by_label("7 of hearts")).to_be_visible()
        page.get_by_role("button", name="No picture", exact=True).click()
        expect(page.get_by_label("K of spades").or_(page.get_by_label("king of spades"))).to_be_visible()
        host.type("score")
        assert host.wait_for("tally")["sips"] == {"Ann": 1, "Bob": 1, "Cat": 0}


def test_the_terminal_draws_it():
    chat, screen = Chat(list(PLAY), **WITH_IT), io.StringIO()
    chat.type("p")
    terminal = PanelTerminal(screen)
    terminal.show(chat.view, "typing")
    drawn = terminal._live.renderable
    terminal.close()
    terminal._console.print(drawn)
    assert all(
        text in screen.getvalue() for text in ("Pictures · 2 to go", "Last card 7♥", "Ann 1", "Bob, is the next")
    )


def test_the_rules_command_prints_it(monkeypatch, capsys):
    monkeypatch.setitem(GAMES, "pictures", pictures.GAME)
    assert cli.main(["rules", "pictures"]) == 0
    assert re.search(r"partyhost play pictures.*doubles +A wrong guess costs two", capsys.readouterr().out, re.S)


@pytest.fixture
def meddler(tmp_path):
    """A game that adds to a common intent and a common list, and uses the names of another game's."""
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases" / "moves.yaml").write_text(
        "lists: {rank: {queen: [duchess]}}\n"
        "intents: {lower: {say: [crimson]}, undo: {say: [rewind the tape]}}\n"
        "questions: {hint: {answers: [lower]}, rank: {answers: [lower]}}\n"
    )
    return tmp_path


@pytest.mark.parametrize(("game", "kind"), [("dealer", "hint"), ("blind", "play"), ("bus", "colour")])
def test_no_games_words_reach_another(game, kind, meddler):
    crowded = Phrasebook(games=FOLDERS | {"meddler": meddler})
    assert crowded.for_game("meddler").lookup("rank", "duchess") == "queen"
    theirs, alone = crowded.for_game(game), CONTEXT.book.for_game(game)
    assert (theirs.intents, theirs.kinds, theirs.lists["rank"]) == (alone.intents, alone.kinds, alone.lists["rank"])
    grammar = mid_game_grammar(crowded, kind, ("Ann", "Bob"))
    assert {"picture", "duchess", "crimson", "tape"}.isdisjoint(" ".join(spoken(grammar).phrases.listed).split())
    for words in "picture", "duchess", "crimson", "rewind the tape":
        assert grammar.parse(words) == mid_game_grammar(CONTEXT.book, kind, ("Ann", "Bob")).parse(words)


def test_a_game_cannot_reword_a_line_that_is_not_its_own(meddler):
    (meddler / "lines").mkdir()
    (meddler / "lines" / "play.yaml").write_text("lines: {dealer.title: Mine now}")
    with pytest.raises(ValueError, match=r"meddler may not reword dealer\.title"):
        Lines(games=FOLDERS | {"meddler": meddler})


def test_the_manual_shows_this_very_game():
    page = (ROOT / "docs" / "contributors" / "adding-a-game.md").read_text(encoding="utf-8")
    shown = re.findall(r"```(?:python|yaml)\n(.*?)```", page, re.S)
    files = [
        pictures.GAME.words / name for name in ("__init__.py", "phrases/moves.yaml", "intents.py", "lines/play.yaml")
    ]
    assert shown == [file.read_text(encoding="utf-8") for file in files]
