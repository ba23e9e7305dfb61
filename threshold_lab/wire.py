"""NumPy values on their way to the browser as JSON."""

import base64
import gzip
import json
import math
from typing import Annotated, Any, Generic, TypeVar

import numpy as np

# Markup that Python rendered and escaped: the only kind that the browser inserts as HTML.
Html = Annotated[str, "Html"]

T = TypeVar("T")


def plain(value: Any) -> Any:
    """Lists, dictionaries and Python numbers only, with None for undefined."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        finite = np.isfinite(value)
        return (value if finite.all() else np.where(finite, value.astype(object), np.array(None))).tolist()
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


class Packed(Generic[T]):
    """A payload as compressed JSON. One that many visitors ask for is packed once."""

    def __init__(self, payload: T) -> None:
        try:
            text = json.dumps(payload, separators=(",", ":"), allow_nan=False)
        except (TypeError, ValueError):  # Going through a large payload that is plain already would be slow.
            text = json.dumps(plain(payload), separators=(",", ":"))
        self.gzipped = gzip.compress(text.encode(), 6, mtime=0)

    def as_text(self) -> str:
        """For a channel that carries no bytes. `unpack` in `web/hosts/loader.js` reads it."""
        return base64.b64encode(self.gzipped).decode()


class Pool:
    """Stores equal values once. A change of prevalence, say, leaves most of a view as it was."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self._places: dict[str, int] = {}

    def add(self, value: Any) -> int:
        value = plain(value)
        place = self._places.setdefault(json.dumps(value), len(self.values))
        if place == len(self.values):
            self.values.append(value)
        return place
