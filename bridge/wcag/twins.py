"""Rules of other scanners that mean the same as one of axe-core's."""

import re
from functools import lru_cache

# WCAG2AA.Principle1.Guideline1_1.1_1_1.H37: the level is the one that was asked for, and no part of the rule.
_SNIFFER_CODE = re.compile(r"WCAG2A{1,3}\.Principle\d\.Guideline\d_\d\.(\d_\d_\d\d?)(?:_A{1,3})?\.(.+)")
_SNIFFER_INPUT = re.compile(r"H91\.Input[A-Za-z-]*\.Name")
_SNIFFER = {
    "1_1_1.H24": "area-alt",
    "1_1_1.H30.2": "link-name",
    "1_1_1.H36": "input-image-alt",
    "1_1_1.H37": "image-alt",
    "1_1_1.H53,ARIA6": "object-alt",
    "1_3_1.F68": "label",
    "1_3_1.G141": "heading-order",
    "1_3_1.H42.2": "empty-heading",
    "1_3_1.H43.IncorrectAttr": "td-headers-attr",
    "1_3_5.H98": "autocomplete-valid",
    "1_4_3.G18.Fail": "color-contrast",
    "1_4_3.G145.Fail": "color-contrast",
    "1_4_6.G17.Fail": "color-contrast-enhanced",
    "1_4_6.G18.Fail": "color-contrast-enhanced",
    "2_2_1.F40.2": "meta-refresh",
    "2_2_1.F41.2": "meta-refresh",
    "2_2_2.F47": "blink",
    "2_4_1.H64.1": "frame-title",
    "2_4_2.H25.1.EmptyTitle": "document-title",
    "2_4_2.H25.1.NoTitleEl": "document-title",
    "2_5_3.F96": "label-content-name-mismatch",
    "3_1_1.H57.2": "html-has-lang",
    "3_1_1.H57.3.Lang": "html-lang-valid",
    "3_1_1.H57.3.XmlLang": "html-lang-valid",
    "3_1_2.H58.1.Lang": "valid-lang",
    "3_1_2.H58.1.XmlLang": "valid-lang",
    "4_1_1.F77": "duplicate-id",
    "4_1_2.H91.A.EmptyNoId": "link-name",
    "4_1_2.H91.A.NoContent": "link-name",
    "4_1_2.H91.Button.Name": "button-name",
    "4_1_2.H91.Div.Name": "aria-command-name",
    "4_1_2.H91.InputButton.Name": "input-button-name",
    "4_1_2.H91.InputImage.Name": "input-image-alt",
    "4_1_2.H91.InputReset.Name": "input-button-name",
    "4_1_2.H91.InputSubmit.Name": "input-button-name",
    "4_1_2.H91.Select.Name": "select-name",
    "4_1_2.H91.Span.Name": "aria-command-name",
    "4_1_2.H91.Textarea.Name": "label",
}
_ACCESSIBILITY_CHECKER = {
    "color_contrast_failure": "color-contrast",
    "duplicate_form_label": "form-field-multiple-labels",
    "empty_button": "button-name",
    "empty_heading_tag": "empty-heading",
    "empty_link": "link-name",
    "empty_table_header": "empty-table-header",
    "iframe_missing_title": "frame-title",
    "image_map_missing_alt_text": "area-alt",
    "img_alt_missing": "image-alt",
    "incorrect_heading_order": "heading-order",
    "meta_viewport": "meta-viewport",
    "missing_form_label": "label",
    "missing_title": "document-title",
}
# Other scanners have one rule where axe-core has one for each element.
_BY_TAG = {
    ("label", "select"): "select-name",
    ("button-name", "input"): "input-button-name",
    ("image-alt", "input"): "input-image-alt",
}


@lru_cache(maxsize=1024)
def canonical(rule: str) -> str:
    """axe-core's id for a code of HTML_CodeSniffer or a slug of Accessibility Checker; without a twin, the rule."""
    if not (code := _SNIFFER_CODE.fullmatch(rule)):
        return _ACCESSIBILITY_CHECKER.get(rule, rule)
    criterion, technique = code.groups()
    return _SNIFFER.get(f"{criterion}.{technique}", "label" if _SNIFFER_INPUT.fullmatch(technique) else rule)


def canonical_on(rule: str, tag: str) -> str:
    """As `canonical`, for a finding whose element is known: a select without a label is `select-name`."""
    twin = canonical(rule)
    return rule if twin == rule else _BY_TAG.get((twin, tag), twin)
