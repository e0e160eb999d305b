"""Reading a scanner's colours, and finding the nearest that passes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.wcag import contrast

COLOURS = st.binary(min_size=3, max_size=3).map(lambda channels: f"#{channels.hex()}")


@pytest.mark.parametrize(
    ("advice", "required"),
    [
        ("contrast of 2.32 (foreground color: #aaaaaa, background color: #ffffff). Expected contrast ratio of 3:1", 3),
        ("Kontrast von 2,32 (Vordergrund: #AAAAAA, Hintergrund: #FFFFFF). Erwartetes Verhältnis von 4,5:1", 4.5),
        ("2.3:1 with #aaaaaa on #ffffff", 4.5),
    ],
)
def test_colours_and_the_required_ratio_are_read_in_any_language(advice, required):
    read = contrast.read("color-contrast", advice)
    assert (read.foreground, read.background, read.ratio, read.required_ratio) == ("#aaaaaa", "#ffffff", 2.32, required)


def test_another_rules_colours_are_no_contrast():
    assert contrast.read("link-in-text-block", "#aaaaaa and #ffffff") is None


def test_pale_grey_on_white_becomes_the_lightest_grey_that_passes():
    assert contrast.nearest_passing("#aaaaaa", "#ffffff", 4.5) == "#767676"


@given(COLOURS, COLOURS, st.sampled_from([3, 4.5]))
def test_some_shade_always_passes_level_aa(foreground, background, required):
    assert contrast.ratio(contrast.nearest_passing(foreground, background, required), background) >= required
