import re
import shlex
from pathlib import Path

import pytest

from host.commands import arguments
from host.runtime import own_words
from tests.chat import Chat

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "models" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_transcript_is_what_the_host_says():
    command, *lines = re.search(r"```text\n\$ uv run partyhost (.*?)```", PAGES[0].read_text(encoding="utf-8"), re.S)[
        1
    ].splitlines()
    chat = Chat(command, terse=False)
    for line in lines:
        who, words = line.split(":", 1)
        if who == "Host":
            assert chat.reply == words.strip()
        else:
            chat.say(words.strip())
    assert chat.sips


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_commands_parse(page):
    text = page.read_text(encoding="utf-8")
    assert [
        link for link in re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", text) if not (page.parent / link).exists()
    ] == []
    for command in re.findall(r"^(?:uv run )?partyhost (.*?)(?:#.*)?$", text, re.M):
        if arguments.parse(words := shlex.split(command)).command == "play":
            assert Chat(words).reply


def test_the_example_of_a_users_own_words_loads(home):
    home.mkdir()
    page = (ROOT / "docs" / "your-own-words.md").read_text(encoding="utf-8")
    own_words.path().write_text(re.search(r"```yaml\n(.*?)```", page, re.S)[1], encoding="utf-8")
    mistakes = []
    assert own_words.load(False, mistakes.append).book.lookup("rank", "lady") == "queen" and mistakes == []
