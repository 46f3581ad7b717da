"""A cache for a function that is quicker on many keys at once."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_AT_ONCE = 256  # keys; what the function makes on its way then stays in the processor's cache


class Memo(Generic[Key, Value]):
    """Safe to share between threads, since a mapping that it has given never loses a key."""

    def __init__(
        self,
        compute: Callable[[Sequence[Key]], Iterable[Value]],
        size: int,
        at_once: int = _AT_ONCE,
    ) -> None:
        self._compute, self._size, self._at_once = compute, size, at_once
        self._known: dict[Key, Value] = {}

    def __call__(self, keys: Iterable[Key]) -> Mapping[Key, Value]:
        """A mapping that has all the keys. When the cache is full, it keeps only those."""
        known, wanted = self._known, dict.fromkeys(keys)
        new = [key for key in wanted if key not in known]
        if new and len(known) + len(new) > self._size:
            known = self._known = {key: known[key] for key in wanted if key in known}
            new = [key for key in wanted if key not in known]
        for start in range(0, len(new), self._at_once):
            some = new[start : start + self._at_once]
            known.update(zip(some, self._compute(some), strict=True))
        return known
