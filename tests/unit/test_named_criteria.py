import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.declarations.locales import spellings
from bridge.declarations.naming import named_in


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


@pytest.mark.parametrize(
    ("html", "named"),
    [
        ("<h2>1.1.1 Kontakt</h2><p>Siehe 1.1.1.</p>", set()),
        ("<h3><strong>1.3.1.</strong> Vereinbarkeit mit den WCAG</h3>", set()),
        ("<p><strong>1.2.1 Geltungsbereich</strong></p>", set()),
        ("<p>1.2 Umfang</p><p>1.2.1 Geltungsbereich</p>", set()),
        ("<p>1.2 Umfang<br>1.2.1 Geltungsbereich</p>", set()),
        ('<ul><li><a href="#statement-a">2.1.1 Anschrift</a></li></ul>', set()),
        ("<p>Mehr in Abschnitt 2.4.1, Kapitel 3.1.1 und § 1.4.3.</p>", set()),
        ("<h3>1.4.3 Zu wenig Kontrast</h3><h3>2.1.1 Keyboard</h3>", {"1.4.3", "2.1.1"}),
        ("<h3>9.1.1.1 Bilder</h3><p>EN 301 549, Abschnitt 9.2.4.4</p>", {"1.1.1", "2.4.4"}),
        ("<td>1.1</td><td>Textalternativen</td><td>1.1.1</td><td>Fotos</td>", {"1.1.1"}),
        ("<p>WCAG 2.1, Abschnitt 1.3.1</p>", {"1.3.1"}),
        ("<ul><li>1.1.1 Manche Fotos haben keinen Text</li></ul>", {"1.1.1"}),
        ("<ul><li><strong>1.1.1</strong>: Manche Fotos haben keinen Text</li></ul>", {"1.1.1"}),
        ("<h2>1.1.1 Fotos</h2><p>Das verletzt Erfolgskriterium 1.1.1.</p>", {"1.1.1"}),
    ],
)
def test_a_sections_number_names_no_criterion(html, named):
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
