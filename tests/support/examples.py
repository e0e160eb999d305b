"""The examples that stand beside each check, and the files that they name."""

import io
import random
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import pypdf
from PIL import Image
from pypdf.generic import DictionaryObject, NameObject, TextStringObject

SENTENCES = (
    "Wir backen mit Mehl aus der Mühle im Nachbarort, und der Teig ruht eine ganze Nacht. Am Morgen kommt er in den "
    "Ofen, und ab sechs Uhr liegt das Brot noch warm im Regal, bis es am Mittag verkauft ist."
)
TEXT = f"<p>{SENTENCES}</p>"


class Example(NamedTuple):
    rule: str
    expected: str  # barrier, question or fine
    name: str
    html: str

    def __str__(self):
        return f"{self.rule}/{self.expected}/{self.name}"


EXAMPLES = [
    Example(
        file.name.removesuffix(".toml"), expected, name, html.replace("$TEXT", TEXT).replace("$SENTENCES", SENTENCES)
    )
    for file in sorted(files("bridge.checks").iterdir(), key=str)
    if file.name.endswith(".toml")
    for expected, named in tomllib.loads(file.read_text())["examples"].items()
    for name, html in named.items()
]


def german(main):
    return (
        '<!doctype html><html lang="de"><head><meta charset="utf-8"><title>Bäckerei</title></head>'
        f"<body><main><h1>Bäckerei</h1>{TEXT}{main}</main></body></html>"
    )


def photo(darkest, lightest, kind="PNG", **options):
    shades = bytes(random.Random(1).choices(range(darkest, lightest), k=30 * 20))
    Image.frombytes("L", (30, 20), shades).resize((600, 400)).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def pdf(*, tagged, described=True):
    writer = pypdf.PdfWriter()
    writer.add_blank_page(100, 100)
    if tagged:
        document = DictionaryObject({NameObject("/S"): NameObject("/Document")})
        writer.root_object[NameObject("/StructTreeRoot")] = DictionaryObject({NameObject("/K"): document})
    if described:
        writer.add_metadata({"/Title": "Preise"})
        writer.root_object[NameObject("/Lang")] = TextStringObject("de")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def named_files():
    pictures = {"/photo.png": photo(60, 200), "/light.png": photo(215, 245), "/dark.png": photo(20, 60)}
    return {
        **pictures,
        **{f"{path}?{query}": one for path, one in pictures.items() for query in ["far"]},
        "/still.gif": photo(60, 200, "GIF"),
        "/endless.gif": photo(
            60, 200, "GIF", save_all=True, append_images=[Image.new("L", (600, 400))], loop=0, duration=500
        ),
        "/tagged.pdf": pdf(tagged=True),
        "/untitled.pdf": pdf(tagged=True, described=False),
        "/untagged.pdf": pdf(tagged=False),
        "/damaged.pdf": b"%PDF-1.7\nand no more",
        "/talk.vtt": "WEBVTT\n\n00:00.000 --> 00:01.000\nGuten Tag.\n",
        **{f"/{name}.webm": Path(__file__).with_name(f"{name}.webm").read_bytes() for name in ("sound", "silent")},
    }
