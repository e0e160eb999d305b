import pytest

from bridge.wcag.twins import canonical, canonical_on

NO_LABEL = "WCAG2AA.Principle1.Guideline1_3.1_3_1.F68"


@pytest.mark.parametrize(
    ("rule", "twin"),
    [
        ("WCAG2A.Principle1.Guideline1_1.1_1_1.H37", "image-alt"),
        ("WCAG2AAA.Principle1.Guideline1_1.1_1_1.H37", "image-alt"),
        ("WCAG2AA.Principle1.Guideline1_3.1_3_1_A.G141", "heading-order"),
        ("WCAG2AA.Principle1.Guideline1_4.1_4_3.G18.Fail", "color-contrast"),
        ("WCAG2AAA.Principle1.Guideline1_4.1_4_6.G18.Fail", "color-contrast-enhanced"),
        ("WCAG2AA.Principle4.Guideline4_1.4_1_2.H91.InputEmail.Name", "label"),
        ("WCAG2AA.Principle4.Guideline4_1.4_1_2.H91.InputImage.Name", "input-image-alt"),
        ("empty_link", "link-name"),
        ("image_map_missing_alt_text", "area-alt"),
        ("missing_title", "document-title"),
    ],
)
def test_a_twin_gets_the_name_that_axe_has(rule, twin):
    assert canonical(rule) == twin


@pytest.mark.parametrize("rule", ["label", "link_pdf", "WCAG2AA.Principle1.Guideline1_4.1_4_3.G18.BgImage", ""])
def test_any_other_rule_stays_itself(rule):
    assert canonical(rule) == rule


def test_the_element_chooses_among_twins():
    assert (canonical_on(NO_LABEL, "select"), canonical_on(NO_LABEL, "input")) == ("select-name", "label")
    assert canonical_on("label", "select") == "label"
