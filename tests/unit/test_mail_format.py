"""Addresses and headers, as people write them and as SMTP carries them."""

import email
import email.policy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge import text
from bridge.outbound import mime, urls


@pytest.mark.parametrize(
    ("typed", "shown", "carried"),
    [
        (" Info@Straße.example ", "info@straße.example", "info@xn--strae-oqa.example"),
        ("info@XN--strae-oqa.example", "info@straße.example", "info@xn--strae-oqa.example"),
        ("info@strasse.example", "info@strasse.example", "info@strasse.example"),
        ("info@MU\u0308LLER.test", "info@müller.test", "info@xn--mller-kva.test"),
        ("info@xn--ls8h.example", "info@xn--ls8h.example", "info@xn--ls8h.example"),
        ("root@localhost", "root@localhost", "root@localhost"),
    ],
)
def test_an_address_has_one_spelling_for_people_and_one_for_smtp(typed, shown, carried):
    assert (text.mail_address(typed), text.ascii_address(shown)) == (shown, carried)


@pytest.mark.parametrize("typed", ["jörg@straße.example", "a@straße..example", "a@ü.example,b@ü.example", "ü"])
def test_what_smtp_cannot_carry_is_refused(typed):
    with pytest.raises(ValueError):
        text.mail_address(typed)


def test_a_webhook_host_keeps_its_sharp_s():
    assert urls.parse("https://Straße.example/hook").host == "xn--strae-oqa.example"


@given(st.lists(st.sampled_from(["Prüfung", "Bäckerei", "Süß", "neue", "3", "–", "🎉", "x" * 90]), min_size=1))
def test_a_subject_arrives_as_it_was_written(words):
    raw = mime.compose("a@agency.example", "b@agency.example", " ".join(words), "Text", "id")
    assert email.message_from_bytes(raw, policy=email.policy.default)["Subject"] == " ".join(words)
    assert raw.isascii()
    assert all(len(line) <= 998 and b"\n" not in line for line in raw.split(b"\r\n"))
