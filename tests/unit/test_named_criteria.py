import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.declarations.knowledge import named_in
from bridge.declarations.locales import spellings


@pytest.mark.parametrize(
    ("html", "named"),
    [
        ("<p>Bilder (WCAG 1.1.1), Kontrast: 1.4.11.</p>", {"1.1.1", "1.4.11"}),
        ("<p>EN 301 549, 9.4.1.2 und Prüfschritt 9.1.3.1a</p>", {"4.1.2", "1.3.1"}),
        ("<p>EN 301 549 9.2.4.4</p>", {"2.4.4"}),
        ("<td>1.1.1</td><td>2.4.4</td>", {"1.1.1", "2.4.4"}),
        ("<p>Kriterien&nbsp;1.1.1/1.3.1,<strong>4.1</strong>.2</p>", {"1.1.1", "1.3.1", "4.1.2"}),
        ("<p>Siehe Nr.1.1.1</p>", {"1.1.1"}),
        ("<p>EN 301 549 V3.2.1 (2021-03), zuvor Version 3.1.1 und v. 2.1.2</p>", set()),
        ("<p>EN&nbsp;301&nbsp;549 (3.2.1)</p>", set()),
        ("<p>Stand: 1.4.2026, Software nach 11.1.1.1, Server 10.1.4.3, WCAG 2.1</p>", set()),
        ('<a href="https://norm.example/1.1.1" title="1.4.3">Norm</a>', set()),
    ],
)
def test_a_text_names_criteria_and_not_versions_or_dates(html, named):
    assert named_in(html) == named


@given(st.dates())
def test_no_german_date_names_a_criterion(day):
    assert named_in(f"Stand: {day.day}.{day.month}.{day.year:04}") == set()


@pytest.mark.parametrize(
    ("locale", "same"),
    [
        ("de", {"de", "de-DE"}),
        ("de-DE", {"de", "de-DE"}),
        ("fr", {"fr", "fr-FR"}),
        ("de-AT", {"de-AT"}),
        ("de-DE-x-sample", {"de-DE-x-sample"}),
        ("qqq", {"qqq"}),
    ],
)
def test_a_language_alone_is_its_most_likely_region(locale, same):
    assert spellings(locale) == same
