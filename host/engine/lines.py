"""Something for the host to say, and the refusal that carries one."""

from typing import Any


class Line:
    """Something for the host to say: a key in the `lines` files, and the values to fill in."""

    __slots__ = ("fields", "name")

    def __init__(self, name: str, /, **fields: Any) -> None:
        self.name = name
        self.fields = fields

    def __getitem__(self, field: str) -> Any:
        if field not in self.fields:
            raise KeyError(f"the line {self.name} was given no {field}")
        return self.fields[field]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Line) and (self.name, self.fields) == (other.name, other.fields)

    def __repr__(self) -> str:
        return f"Line({self.name!r}, {self.fields})"


class Refused(Exception):
    """The action breaks a rule. Nothing has changed, and the line says why."""

    def __init__(self, key: str, /, **fields: Any) -> None:
        super().__init__(key)
        self.line = Line(key, **fields)
