"""Documents that are stored compressed. Each names its format and its members, so that classes can change."""

import json
import lzma
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from bridge.errors import OutdatedProcess

Document = dict[str, Any]
Shape = TypeVar("Shape")

_DICTIONARY = range(2**12, 2**20)  # bytes; the default one takes 94 MB to compress with, and time to set up


@dataclass(frozen=True)
class Format:
    """Raise `version` when a stored document must be read in another way, or an older program must not read it."""

    version: int
    dense: bool  # for what is kept for ever and seldom read

    def pack(self, document: Document) -> bytes:
        written = json.dumps({"format": self.version, **document}, ensure_ascii=False, separators=(",", ":")).encode()
        if not self.dense:
            return zlib.compress(written)
        size = min(max(len(written), _DICTIONARY.start), _DICTIONARY.stop)
        return lzma.compress(written, filters=[{"id": lzma.FILTER_LZMA2, "preset": 4, "dict_size": size}])

    def unpack(self, packed: bytes) -> Document:
        document: Document = json.loads(lzma.decompress(packed) if self.dense else zlib.decompress(packed))
        if document.setdefault("format", 1) > self.version:
            raise OutdatedProcess
        return document


def build(shape: Callable[..., Shape], members: Mapping[str, Any]) -> Shape:
    """A dataclass or named tuple, from those of the members that it has."""
    names = shape.__match_args__  # type: ignore[attr-defined]
    return shape(**{name: value for name, value in members.items() if name in names})
