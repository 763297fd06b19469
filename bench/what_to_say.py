"""Write docs/what-to-say.md from the grammars.

usage: python -m bench.what_to_say
"""

from pathlib import Path

from host.data import GRAMMARS
from host.language.phrasebook import Phrasebook, load_file

PAGE = Path(__file__).parents[1] / "docs" / "what-to-say.md"
SECTIONS = {
    "commands": "At any question",
    "common": "Cards, names, yes and no",
    "setup": "Setting up",
}


def _ways(templates: list[str]) -> str:
    return ", ".join(f"`{template}`".replace("|", "\\|") for template in templates)


def page() -> str:
    book = Phrasebook()
    glue = {name: _ways(forms) for name, forms in book.glue.items()}
    text = f"""# What to say

`python -m bench.what_to_say` makes this page from `grammars/en/phrases`.

`[words]` are optional, `(this|that)` is a choice, and `{{name}}` stands for a value. Everything that can be said can
be typed, with shorthand such as `7`, `7h` and `QS`. Said aloud, a phrase marked * needs "host" in front, or else
gets a check.

| Around any phrase | Words |
|---|---|
| Before | {glue["host"]}, {glue["before"]} |
| To replace the last thing heard | {glue["i-said"]}, {glue["no"]} |
| After | {glue["after"]} |
"""
    files = sorted((GRAMMARS / "phrases").glob("*.yaml"), key=lambda file: file.stem not in SECTIONS)
    for file in files:
        title = SECTIONS.get(file.stem) or f"In `{file.stem}`"
        text += f"\n## {title}\n\n| For | Say | Or type |\n|---|---|---|\n"
        for intent in load_file(file)["intents"].values():
            if "about" in intent:
                about = intent["about"] + " *" * ("checked" in intent)
                text += f"| {about} | {_ways(intent['say'])} | {_ways(intent.get('typed', []))} |\n"
    text += "\n## Values\n\n| For | Words |\n|---|---|\n"
    text += "".join(f"| `<{name}>` | {_ways([rule])} |\n" for name, rule in book.rules.items())
    for slot, values in book.lists.items():
        text += f"| `{{{slot}}}` | {', '.join(' or '.join(forms) for forms in values.values())} |\n"
    return text + (
        '| `{name}`, `{names}` | A player\'s name, nickname or seat ("player three"); or several |\n'
        f"| `{{guest}}`, `{{guests}}` | Aloud, any of {len(book.first_names)} common first names; typed, any name |\n"
        "| `{bet}` | A suit |\n| `{code}` | A typed card, such as `10D` |\n"
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
