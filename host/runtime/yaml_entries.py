"""YAML that a person typed, read so that a syntax error costs only the entry that holds it."""

import re
from collections.abc import Callable, Iterator

import yaml

DEEPEST = 2  # Sections hold names, and names hold entries.
_HEADING = re.compile(r"""\s*([\w .'"-]+):\s*(&\S+\s*)?(#.*)?""")

Anchors = dict[str, yaml.Node]
Report = Callable[[int, str], None]
"""Takes a line, counted from 0, and a cause."""


def documents(text: str, report: Report) -> list[yaml.Node]:
    """One for sound YAML. Otherwise one for each sound part, under the headings that it was written under."""
    lines, anchors = text.splitlines(), Anchors()
    try:
        return _composed(lines, range(len(lines)), anchors)
    except (yaml.YAMLError, RecursionError):
        return list(_salvaged(lines, range(len(lines)), 0, anchors, report))


def _composed(lines: list[str], span: range, anchors: Anchors) -> list[yaml.Node]:
    loader = yaml.BaseLoader("".join(f"{lines[number]}\n" for number in span))
    loader.line = span.start
    loader.anchors = known = dict(anchors)
    node = loader.get_single_node()
    anchors.update(known)
    return [node] if node else []


def _is_item(line: str) -> bool:
    return line.lstrip().startswith("-")


def _is_sibling(line: str, other: str) -> bool:
    return _is_item(line) == _is_item(other) and (_is_item(line) or (":" in line and ":" in other))


def _blocks(lines: list[str], span: range) -> list[range]:
    """Each line with those that belong under it. A list may be level with its heading."""
    starts, margin, heading = list[int](), 0, False
    for number in span:
        line = lines[number]
        if line.strip() and not line.lstrip().startswith("#"):
            indent = len(line) - len(line.lstrip())
            if not starts or indent < margin or (indent == margin and not (heading and _is_item(line))):
                starts.append(number)
                margin, heading = indent, not _is_item(line)
    return list(map(range, starts, [*starts[1:], span.stop]))


def _salvaged(lines: list[str], span: range, depth: int, anchors: Anchors, report: Report) -> Iterator[yaml.Node]:
    waiting = _blocks(lines, span)[::-1]
    while waiting:
        block = waiting.pop()
        first, rest = lines[block.start], block[1:]
        try:
            yield from _composed(lines, block, anchors)
        except (yaml.YAMLError, RecursionError) as error:
            inner = _blocks(lines, rest)
            if depth < DEEPEST and not _is_item(first) and (heading := _HEADING.fullmatch(first)):
                mark = yaml.Mark("", 0, block.start, 0, None, 0)
                key = yaml.ScalarNode("", heading[1].strip("'\" "), mark)
                for node in _salvaged(lines, rest, depth + 1, anchors, report):
                    yield yaml.MappingNode("", [(key, node)], mark)
            elif inner and all(_is_sibling(first, lines[each.start]) for each in inner):
                waiting += [*inner[::-1], block[:1]]  # They were indented too far.
            else:
                report(_line_of(error, block), _cause(error))


def _line_of(error: Exception, block: range) -> int:
    """An open bracket or quote is noticed only at the end, but the mistake is where it opens."""
    mark = getattr(error, "problem_mark", None)
    if mark and mark.line not in block:
        mark = getattr(error, "context_mark", None)
    return int(mark.line) if mark and mark.line in block else block.start


def _cause(error: Exception) -> str:
    if not (problem := getattr(error, "problem", None)):
        return "this isn't YAML"
    if "<block end>" in problem:
        problem = "there is more here than one entry"
    problem = problem.replace("'<stream end>'", "the end of the entry").replace("end of stream", "end of the entry")
    return f"{problem}; text that starts with a bracket or has a colon in it needs quotes around it"
