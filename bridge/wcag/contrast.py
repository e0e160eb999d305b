"""The colours that a scanner names for a text, their contrast, and the nearest colour that has enough. Pure."""

import colorsys
import math
import re
from dataclasses import dataclass
from functools import lru_cache

_RULES = ("color-contrast", "color-contrast-enhanced")
# Only the notation is read, since the sentence around it is in the report's language.
_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_REQUIRED = re.compile(r"(?<![\d.,])(3|4[.,]5|7)(?:[.,]0)?:1")
_USUALLY_REQUIRED = 4.5
_STEPS = 510  # of lightness, so that no channel skips a value


@dataclass(frozen=True)
class Contrast:
    foreground: str
    background: str
    required_ratio: float

    @property
    def ratio(self) -> float:
        """Rounded down, since 4.499 fails."""
        return math.floor(ratio(self.foreground, self.background) * 100) / 100

    @property
    def passing_foreground(self) -> str | None:
        return nearest_passing(self.foreground, self.background, self.required_ratio)


def named_colours(advice: str | None) -> list[str]:
    """Foreground and background as axe-core and Lighthouse name them, or nothing."""
    found = _COLOUR.findall((advice or "").lower())
    return found[:2] if len(found) >= 2 and "Recommendation:" not in (advice or "") else []


def read(rule: str, advice: str | None) -> Contrast | None:
    if rule not in _RULES or not (colours := named_colours(advice)):
        return None
    required = _REQUIRED.findall(advice or "")
    return Contrast(colours[0], colours[1], float(required[-1].replace(",", ".")) if required else _USUALLY_REQUIRED)


def ratio(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=1024)
def nearest_passing(foreground: str, background: str, required: float) -> str | None:
    """A lighter or darker shade of the same hue. None if not even black or white will do."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(foreground))
    nearest_first = sorted((step / _STEPS for step in range(_STEPS + 1)), key=lambda one: abs(one - lightness))
    shades = (colorsys.hls_to_rgb(hue, one, saturation) for one in nearest_first)
    written = ("#" + bytes(round(channel * 255) for channel in shade).hex() for shade in shades)
    return next((shade for shade in written if ratio(shade, background) >= required), None)


def _channels(colour: str) -> list[float]:
    return [value / 255 for value in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in _channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
