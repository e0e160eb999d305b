"""Which differences between two answers are a change, and when a page is opened regardless."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.scanner.browser import Response
from bridge.scanner.unchanged import digest
from bridge.scheduling.checkpoints import is_due

seeded = settings(derandomize=True, max_examples=100, deadline=None)
NONCES = ("4f2a9c17be", "dcebafabce")


def differ(kind, template, values):
    answers = (
        Response("", 200, {"content-type": f"text/{kind}"}, template.replace("§", one).encode()) for one in values
    )
    return len(set(map(digest, answers))) > 1


@pytest.mark.parametrize(
    ("kind", "template"),
    [
        ("html", "<p>Rye</p><!-- cached at § -->"),
        ("html", '<script nonce="§">open()</script>'),
        ("html", '<input type="hidden" name="_wpnonce" value="§">'),
        ("html", '<meta name="csrf-token" content="§">'),
        ("html", '<a href="/?id=2&amp;_wpnonce=§">'),
        ("html", '<script>var shop = {"ajax_nonce":"§"}; wp.createNonceMiddleware( "§" )</script>'),
        ("html", '<div data-settings="{&quot;nonce&quot;:&quot;§&quot;}">'),
        ("css", "/* built § */ p {color: red}"),
        ("javascript", "/*! built § */\n// by §\nopen()"),
    ],
)
def test_nonces_and_comments_are_no_change(kind, template):
    assert not differ(kind, template, NONCES)


@pytest.mark.parametrize(
    ("kind", "template", "values"),
    [
        ("html", '<img src="/§.jpg">', NONCES),
        ("html", "<script><!--\nwrite('§')\n--></script>", NONCES),
        ("html", '<p title="<!--">§</p><!-- -->', NONCES),
        ("html", '<p data-token="§">', ("lightgray", "darkslategray")),
        ("css", 'p {content: "/*"; color: #§} /* */', ("aaa", "333")),
        ("css", "p {--color-token: #§}", ("aaaaaa80", "33333380")),
        ("javascript", "open('/*'); write('§'); open('*/')", NONCES),
    ],
)
def test_anything_else_is(kind, template, values):
    assert differ(kind, template, values)


@seeded
@given(st.lists(st.sampled_from(["<!-- a -->", "<p>", '<a href="/">', "<script>a()</script>", "nonce ", "<br/>"])))
def test_a_changed_word_is_noticed_wherever_it_stands(parts):
    assert all(differ("html", "".join([*parts[:at], "§", *parts[at:]]), ("Rye", "Oat")) for at in range(len(parts) + 1))


@seeded
@given(st.lists(st.integers(0, 3 * 60), min_size=30, max_size=30), st.integers(0, 23))
def test_each_page_is_opened_within_a_week_however_late_the_nights_are(minutes, hour):
    nights = [
        datetime(2027, 3, 1, hour, tzinfo=UTC) + timedelta(days=day, minutes=late) for day, late in enumerate(minutes)
    ]
    opened = 0
    for day, now in enumerate(nights):
        opened = day if is_due("page", nights[opened], now) else opened
        assert day - opened < 7


def test_pages_are_spread_over_the_nights_and_not_opened_twice_a_day():
    first = datetime(2027, 3, 1, 2, tzinfo=UTC)
    due = [
        sum(is_due(str(page), first, first + timedelta(hours=hours)) for page in range(700)) for hours in (19, 24, 48)
    ]
    assert due[0] == 0 and all(70 < count < 130 for count in due[1:])
