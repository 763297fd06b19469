"""A changed copy of a frozen state. Resuming a long evening makes tens of thousands, so the library's is too slow."""

from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:  # mypy then checks the names and types of the fields.
    from dataclasses import replace
else:

    def replace(state: Any, /, **changes: Any) -> Any:
        """Only for dataclasses with no slots, `__post_init__` or cached properties."""
        changed = object.__new__(type(state))
        object.__setattr__(changed, "__dict__", state.__dict__ | changes)
        return changed
