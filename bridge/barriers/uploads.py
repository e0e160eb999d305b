"""From a screenshot or a photo to a barrier's picture, or to a logo. Pure."""

import io
from typing import IO

from PIL import Image, ImageOps

from bridge.errors import Invalid
from bridge.language import Phrase
from bridge.scans.report import MOST_PICTURE_BYTES

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 20  # each takes 4 MB while it is decoded
_LONGEST_SIDES = (1400, 1100, 850, 650, 500, 350, 200)  # px; the first that fits is taken
_LOGO_SIZE = (800, 240)  # px


def as_picture(file: IO[bytes]) -> bytes:
    """It is encoded anew, which also drops a photo's place and time."""
    image = _read(file, "picture")
    for side in _LONGEST_SIDES:
        image.thumbnail((side, side))
        image.save(encoded := io.BytesIO(), "WEBP", quality=60)
        if encoded.tell() <= MOST_PICTURE_BYTES:
            break
    return encoded.getvalue()


def as_logo(file: IO[bytes]) -> bytes:
    """As a PNG, without the white margin that it may have come with."""
    image = _read(file, "logo")
    image = image.crop(ImageOps.invert(image).getbbox())
    image.thumbnail(_LOGO_SIZE)
    image.save(encoded := io.BytesIO(), "PNG")
    return encoded.getvalue()


def _read(file: IO[bytes], field: str) -> Image.Image:
    if file.seek(0, io.SEEK_END) > MOST_MEGABYTES * 1_000_000:
        raise Invalid.field(field, Phrase("The picture is larger than %(most)d MB.", most=MOST_MEGABYTES))
    largest = (_LONGEST_SIDES[0], _LONGEST_SIDES[0])
    try:
        image = Image.open(file, formats=["PNG", "JPEG", "WEBP", "GIF"])
        image.draft(None, largest)  # a JPEG is decoded at a fraction of its size
        if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        image.thumbnail(largest)
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        why = Phrase("The picture has over %(most)d megapixels. Crop it to what matters.", most=MOST_MEGAPIXELS)
        raise Invalid.field(field, why) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Invalid.field(field, Phrase("Choose a picture in PNG, JPEG, WebP or GIF.")) from None
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
