import re
import shlex
from pathlib import Path

import pytest

from bench.__main__ import _named, benchmarks
from host.commands import arguments
from host.runtime import own_words
from tests.chat import Chat

ROOT = Path(__file__).parents[1]
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "models" / "README.md", *MANUAL]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    return {
        re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", read(page))
    }


def test_the_readmes_transcript_is_what_the_host_says():
    command, *lines = re.search(r"```text\n\$ uv run partyhost (.*?)```", read(PAGES[0]), re.S)[1].splitlines()
    chat = Chat(command, terse=False)
    for line in lines:
        who, words = line.split(":", 1)
        if who == "Host":
            assert chat.reply == words.strip()
        else:
            chat.say(words.strip())
    assert chat.sips


def test_the_readme_lists_every_page():
    assert [page.name for page in MANUAL if f"]({page.relative_to(ROOT).as_posix()})" not in read(PAGES[0])] == []


@each_page
def test_links_lead_somewhere(page):
    for link, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", read(page)):
        target = page.parent / link if link else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_the_files_that_are_named_exist(page):
    paths = re.findall(r"`((?:host|bench|training|tests|grammars|models|\.ci)/[\w./-]*)`", read(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_every_benchmark_has_its_command_in_the_manual():
    known = list(benchmarks())
    shown = {name for page in MANUAL for name in re.findall(r"(?m)^uv run .* -m bench (\w+)", read(page))}
    assert {_named(name, known) for name in shown} == set(known)


@each_page
def test_commands_parse(page):
    for command in re.findall(r"^(?:uv run )?partyhost (.*?)(?:#.*)?$", read(page), re.M):
        if arguments.parse(words := shlex.split(command)).command == "play":
            assert Chat(words).reply


def test_the_example_of_a_users_own_words_loads(home):
    home.mkdir()
    page = read(ROOT / "docs" / "players" / "your-own-words.md")
    own_words.path().write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1], encoding="utf-8")
    mistakes = []
    assert own_words.load(False, mistakes.append).book.lookup("rank", "lady") == "queen" and mistakes == []
