"""A patch part of the way between two others."""

import numpy as np

from host.hearing.scorers.vosk_patch import Change


def _between(start: Change, end: Change, share: float) -> Change:
    """The nearest change that is no bigger to store than `end`."""
    whole = (1 - share) * start.left @ start.right + share * end.left @ end.right
    left, sizes, right = np.linalg.svd(whole, full_matrices=False)
    roots = np.sqrt(sizes[: len(end.right)])
    return Change(end.offset, left[:, : len(roots)] * roots, roots[:, None] * right[: len(roots)])


def between(start: list[Change], end: list[Change], share: float) -> list[Change]:
    return [_between(*pair, share) for pair in zip(start, end, strict=True)]
