"""Compiles the plugin's German texts and packs it: plugin.py dist/a11y-bridge.zip."""

import io
import struct
import sys
from pathlib import Path

from babel.messages import mofile, pofile

from bridge.web.plugin import zipped

SOURCE = Path(__file__).parents[1] / "wp-plugin-stub"
GERMAN = SOURCE / "languages" / "a11y-bridge-de_DE.po"


def compiled_german() -> bytes:
    with GERMAN.open("rb") as source:
        mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(source))
    # Babel gives the absent hash table the offset 0. WordPress then rejects the file, so it gets its proper place.
    content = bytearray(compiled.getvalue())
    struct.pack_into("I", content, 24, 28 + 16 * struct.unpack_from("I", content, 8)[0])
    return bytes(content)


def pack(target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(zipped())


if __name__ == "__main__":
    GERMAN.with_suffix(".mo").write_bytes(compiled_german())  # kept in git, so that a copy of the folder works too
    pack(Path(sys.argv[1]))
    print(f"Wrote {sys.argv[1]}")
