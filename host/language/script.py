"""The host's lines: a key and its values become sentences, from grammars/*/lines."""

import hashlib
import re
import string
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from host.data import GRAMMARS, game_words
from host.engine.cards import PartialCard, Rank
from host.engine.lines import Line
from host.language.phrasebook import load_folder
from host.messages.speech import Sentence

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?]\")\s+")
_FORMATTER = string.Formatter()


@dataclass(frozen=True)
class Entry:
    say: tuple[str, ...]
    first: str = ""  # Explains the step, the first time only.
    keep: bool = False
    remark: int = 0  # For a remark: the turns that must have gone by since the last one.
    sound: str = ""  # An effect to play first.
    joins: tuple[str, ...] = ()  # It is said in place of these two lines when one follows the other.
    fields: tuple[str, ...] = ()  # What a user's wordings may use besides the fields in ours.
    own: bool = False  # The user has added wordings.


def _listed(texts: str | list[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)


def placeholders(template: str) -> set[str]:
    """Each field as it is written, such as `{sips:sip|sips}`."""
    fields = (part[1:] for part in _FORMATTER.parse(template) if part[1] is not None)
    return {f"{{{name}{f'!{how}' if how else ''}{f':{spec}' if spec else ''}}}" for name, spec, how in fields}


class Lines:
    def __init__(
        self,
        additions: Mapping[str, list[str]] | None = None,
        clean: bool = False,
        games: Mapping[str, Path] | None = None,
    ) -> None:
        data = load_folder(GRAMMARS / "lines")
        for game, folder in (game_words() if games is None else games).items():
            its = load_folder(folder / "lines")["lines"]
            if taken := its.keys() & data["lines"].keys():
                raise ValueError(f"{game} may not reword {min(taken)}, which isn't its own line")
            data["lines"] |= its
        self._words: dict[str, Any] = data["words"]
        self.entries: dict[str, Entry] = {}
        for key, value in data["lines"].items():
            parts = value if isinstance(value, dict) else {"say": value}
            own = [text for name in (key, parts.get("like")) for text in (additions or {}).get(name or "", ())]
            self.entries[key] = Entry(
                (*_listed(parts["clean" if clean and "clean" in parts else "say"]), *own),
                parts.get("first", ""),
                keep="keep" in parts,
                remark=int(parts.get("remark", 0)),
                sound=parts.get("sound", ""),
                joins=tuple(parts.get("joins", ())),
                fields=_listed(parts.get("fields", [])),
                own=bool(own),
            )
        self.joined = {entry.joins: key for key, entry in self.entries.items() if entry.joins}

    def plain(self, line: Line) -> str:
        """A line's first wording, for use inside other lines."""
        return self._fill(self.entries[line.name].say[0], line)

    def whole(self, line: Line) -> str:
        """Its first wording, as sentences."""
        return " ".join(filter(None, self.sentences(self.entries[line.name].say[0], line)))

    def sentences(self, template: str, line: Line) -> list[str]:
        """Split before filling in, so that a name with a full stop in it stays whole."""
        return [self._fill(part, line, capital=True) for part in _SENTENCE_END.split(template)]

    def _fill(self, template: str, line: Line, capital: bool = False) -> str:
        text = ""
        for literal, name, spec, _ in _FORMATTER.parse(template):
            text += literal
            if name is not None:
                words = self._value(line[name], spec or "")
                is_name = name != "said" and type(_first(line[name])) is str  # A name keeps its own spelling.
                text += words[:1].upper() + words[1:] if capital and not text and not is_name else words
        return " ".join(text.split())

    def _value(self, value: Any, spec: str) -> str:
        if "|" in spec:  # {sips:sip|sips} gives "two sips"; {players:is|are} gives only "are".
            form = spec.split("|")[(value if isinstance(value, int) else len(value)) != 1]
            return f"{self._value(value, '')} {form}" if isinstance(value, int) else form
        if isinstance(value, PartialCard):
            value = value.known
        if isinstance(value, Line):
            return self.plain(value)
        if type(value) in (list, tuple):
            return self._join([self._value(each, "" if spec in ("or", "each") else spec) for each in value], spec)
        if isinstance(value, Rank) and spec:
            return str(self._words[spec][str(value)])
        if type(value) is int and value < len(self._words["numbers"]):
            return str(self._words["numbers"][value])
        return str(value)

    def _join(self, items: Sequence[str], spec: str) -> str:
        if spec == "each":
            return " ".join(item[:1].upper() + item[1:] for item in items)
        *most, last = items or [""]
        return f"{', '.join(most)} {self._words['or' if spec == 'or' else 'and']} {last}" if most else last


def _first(value: Any) -> Any:
    return value[0] if type(value) in (list, tuple) and value else value


def aliased(value: Any, aliases: Mapping[str, str]) -> Any:
    if isinstance(value, Line):
        return Line(value.name, **{name: aliased(each, aliases) for name, each in value.fields.items()})
    if type(value) in (list, tuple):
        return [aliased(each, aliases) for each in value]
    return aliases.get(value, value) if type(value) is str else value


@dataclass(frozen=True)
class WordingRotation:
    """Which wording comes next. Each line starts with its plainest, and goes through all before any comes again."""

    lines: Lines
    seed: str
    uses: Mapping[str, int] = field(default_factory=dict)

    def render(
        self, lines: Iterable[Line], terse: bool, aliases: Mapping[str, str]
    ) -> tuple["WordingRotation", list[Sentence]]:
        """`aliases` are what the voice calls players whose names it can't use."""
        uses, sentences, sound = dict(self.uses), list[Sentence](), ""
        for line in self._joined(lines, terse):
            entry, used = self.lines.entries[line.name], uses.get(line.name, 0)
            uses[line.name] = used + 1
            plain, *others = entry.say
            others.sort(key=lambda text: hashlib.sha256(f"{self.seed}{text}".encode()).digest())
            template = plain if terse else (plain, *others)[used % len(entry.say)]
            if entry.first and not used and not terse:
                template = entry.first
            texts = self.lines.sentences(template, line)
            renamed = aliases and not line.name.startswith("name.")
            aloud = self.lines.sentences(template, aliased(line, aliases)) if renamed else texts
            sound = sound or entry.sound  # A line with no words lends its sound to the next.
            for text, said in zip(texts, aloud, strict=True):
                if text:
                    sentences.append(Sentence(text, entry.keep, said, sound))
                    sound = ""
        return replace(self, uses=uses), sentences

    def _joined(self, lines: Iterable[Line], terse: bool) -> list[Line]:
        """Two lines stay apart while one has a step to explain, or has the user's own wordings."""

        def stays_apart(key: str) -> bool:
            entry = self.lines.entries[key]
            return not terse and (entry.own or bool(entry.first and key not in self.uses))

        found: list[Line] = []
        for line in lines:
            pair = (found[-1].name if found else "", line.name)
            if pair in self.lines.joined and not any(map(stays_apart, pair)):
                line = Line(self.lines.joined[pair], **found.pop().fields | line.fields)
            found.append(line)
        return found
