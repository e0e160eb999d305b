"""Every rule of axe, every check and every success criterion has its words in both languages."""

import json
import re
from importlib.resources import files

import pytest

from bridge.language import LANGUAGES, Phrase, say
from bridge.wcag import criteria, manual_checks, rules
from scripts import coverage

AXE_TAGS: dict[str, list[str]] = json.loads((files("bridge.scans.readers") / "axe_rules.json").read_bytes())["tags"]
RULES = sorted({*AXE_TAGS, *rules.checks()})
CRITERIA_PER_GUIDELINE = {
    "1": (1, 9, 6, 13),
    "2": (4, 6, 3, 13, 8),
    "3": (6, 6, 9),
    "4": (3,),
}
NUMBERS = [
    f"{principle}.{guideline}.{criterion}"
    for principle, counts in CRITERIA_PER_GUIDELINE.items()
    for guideline, count in enumerate(counts, start=1)
    for criterion in range(1, count + 1)
]


def explained(rule: str) -> rules.Explanation:
    explanation = rules.explain(rule)
    assert explanation is not None, rule
    return explanation


def test_every_rule_is_explained_in_both_languages() -> None:
    for rule in RULES:
        explanation = explained(rule)
        for text in (explanation.title, explanation.remedy, explanation.affects):
            assert say(text, "de") not in ("", say(text, "en")), rule


@pytest.mark.parametrize("language", LANGUAGES)
def test_titles_are_short_distinct_and_free_of_markup(language: str) -> None:
    titles = [say(explained(rule).title, language) for rule in RULES]
    assert len(set(titles)) == len(titles)
    assert [title for title in titles if not re.fullmatch(r"[^<>*_`@&\[\].]{5,75}", title)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_remedies_and_effects_are_a_few_whole_sentences(language: str) -> None:
    for rule in RULES:
        explanation = explained(rule)
        for text, most in ((explanation.remedy, 3), (explanation.affects, 2)):
            said = say(text, language)
            assert said.endswith("."), rule
            assert len(said.split(". ")) <= most, rule


def test_the_manual_check_touches_every_binding_criterion() -> None:
    assert {number for step in manual_checks.steps().values() for number in step.criteria} == set(criteria.binding())


def test_a_title_names_the_fault() -> None:
    title = explained("image-alt").title
    assert (title, say(title, "de")) == ("Image without alternative text", "Bild ohne Alternativtext")


def test_an_unknown_rule_has_no_explanation() -> None:
    assert rules.explain("house-style") is None


def test_every_criterion_has_a_name() -> None:
    assert [number for number in NUMBERS if criteria.name(number) is None] == []


def test_the_55_criteria_of_levels_a_and_aa_are_binding() -> None:
    assert sum(criteria.is_binding(number) for number in NUMBERS) == 55


@pytest.mark.parametrize(
    ("number", "binding"),
    [("1.1.1", True), ("2.5.8", True), ("1.4.6", False), ("2.4.13", False), ("4.1.1", False), ("9.9.9", True)],
)
def test_only_level_aaa_and_the_removed_criterion_are_not_binding(number: str, binding: bool) -> None:
    assert criteria.is_binding(number) is binding


def test_a_label_is_translated_inside_a_phrase() -> None:
    phrase = Phrase("WCAG %(criterion)s", criterion=criteria.label("1.1.1"))
    assert (phrase, say(phrase, "de")) == ("WCAG 1.1.1 Non-text Content", "WCAG 1.1.1 Nicht-Text-Inhalt")


def test_an_unknown_criterion_is_labelled_with_its_number() -> None:
    assert criteria.name("9.9.9") is None
    assert say(criteria.label("9.9.9"), "de") == "9.9.9"


def test_the_manual_s_table_of_criteria_follows_the_rules() -> None:
    assert coverage.table() in coverage.PAGE.read_text(), "Run scripts/coverage.py."
