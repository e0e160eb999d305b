"""python -m bridge.scanner.file_reader pdf|gif: reads a stranger's file in a process that may die. See `FileFacts`."""

import contextlib
import io
import json
import resource
import sys

import pypdf
from PIL import Image, ImageSequence

_MOST_MEMORY = 120_000_000  # bytes
_FIVE_SECONDS = 5000


def pdf(file: io.BytesIO) -> dict[str, bool]:
    reader = pypdf.PdfReader(file)
    root = reader.root_object
    structure = root["/StructTreeRoot"] if "/StructTreeRoot" in root else None  # noqa: SIM401 (`get` leaves a reference)
    has_tags = (
        isinstance(structure, dict) and "/K" in structure and structure["/K"] not in ([], pypdf.generic.NullObject())
    )
    return {
        "is_pdf": True,
        "has_tags": has_tags,
        "has_title": _has_title(reader),
        "has_language": bool(root.get("/Lang")),
    }


def _has_title(reader: pypdf.PdfReader) -> bool:
    with contextlib.suppress(pypdf.errors.PdfReadError):
        return bool(
            (reader.metadata and reader.metadata.title) or (reader.xmp_metadata and reader.xmp_metadata.dc_title)
        )
    return False


def gif(file: io.BytesIO) -> dict[str, bool]:
    image = Image.open(file, formats=["GIF"])
    rounds = image.info["loop"] + 1 if "loop" in image.info else 1
    if image.info.get("loop") == 0:
        return {"moves_on": getattr(image, "is_animated", False)}
    milliseconds = sum(frame.info.get("duration", 0) for frame in ImageSequence.Iterator(image))
    return {"moves_on": image.tell() > 0 and rounds * milliseconds > _FIVE_SECONDS}


if __name__ == "__main__":
    with contextlib.suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    read = {"pdf": pdf, "gif": gif}[sys.argv[1]]
    print(json.dumps(read(io.BytesIO(sys.stdin.buffer.read()))))
