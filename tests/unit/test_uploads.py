import io
import random

import pytest
from PIL import Image

from bridge.barriers.uploads import as_picture
from bridge.errors import Invalid


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file


def picture(file):
    return Image.open(io.BytesIO(as_picture(file)))


def test_noise_is_shrunk_until_it_fits():
    noise = Image.frombytes("RGB", (900, 600), random.Random(1).randbytes(900 * 600 * 3))
    assert 10_000 < len(as_picture(saved(noise))) <= 40_000


def test_a_photo_stands_upright_and_loses_its_data():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Kamera"
    upright = picture(saved(Image.new("RGB", (80, 40)), "JPEG", exif=exif))
    assert (upright.size, dict(upright.getexif())) == ((40, 80), {})


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("LA", "PNG"), ("CMYK", "JPEG")])
def test_what_has_no_ink_is_white(mode, kind):
    assert min(picture(saved(Image.new(mode, (1500, 9)), kind)).getpixel((4, 4))) > 250


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (lambda: io.BytesIO(b"<svg/>"), "Choose a picture"),
        (lambda: io.BytesIO(saved(Image.new("RGB", (500, 500))).getvalue()[:300]), "Choose a picture"),
        (lambda: saved(Image.new("1", (5000, 5000))), "20 megapixels"),
        (lambda: io.BytesIO(bytes(10_000_001)), "10 MB"),
    ],
)
def test_a_refusal_names_its_cause(file, why):
    with pytest.raises(Invalid, match=why):
        as_picture(file())
