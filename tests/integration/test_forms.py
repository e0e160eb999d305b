"""What holds for every form: one effect, and no change that its user did not make."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.browser import PASSWORD
from tests.support.clients import HOME
from tests.support.visitor import Visitor, secret_on

pytestmark = pytest.mark.one_database


def opened(visitor, path, **typed):
    """The fields of the page's first form, as a browser would send them."""
    return fields_on(visitor.get(path)) | typed


def fields_on(page):
    form = LexborHTMLParser(page).css_first("main form[method=post]")
    inputs = {one.attributes["name"]: one.attributes.get("value") or "" for one in form.css("input[name]")}
    return inputs | {one.attributes["name"]: one.text() for one in form.css("textarea")}


def send(visitor, path, form):
    return visitor.send("POST", path, data=form, follow_redirects=True)


def test_a_reload_shows_the_same_token_and_makes_no_second(org, site, owner):
    path = f"sites/{site.id}/tokens"
    form = opened(owner, path, name="CI")
    first, again = (secret_on(send(owner, path, form).text) for _ in range(2))
    assert first == again
    assert [token["name"] for token in org.list("/tokens")].count("CI") == 1


def test_clicks_that_arrive_together_add_one_site(org, owner):
    form = opened(owner, "sites/new", name="Apotheke", url=HOME)
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: owner.send("POST", "sites/new", data=form), range(3)))
    assert len({(answer.status_code, answer.location) for answer in answers}) == 1
    assert len(org.list("/sites")) == 1


def test_a_form_that_is_opened_again_acts_again(org, owner):
    for _ in range(2):
        send(owner, "sites/new", opened(owner, "sites/new", name="Apotheke", url=HOME))
    assert len(org.list("/sites")) == 2


def test_a_reload_keeps_the_signing_secret_that_was_just_copied(org, owner, receiver):
    hook = org.subscribe(receiver.hook())
    path = f"webhooks/{hook.id}/new-secret"
    form = opened(owner, path, overlap_seconds=0)
    copied = secret_on(send(owner, path, form).text)
    send(owner, path, form)
    assert secret_on(owner.post(f"webhooks/{hook.id}/secret")) == copied


def test_a_second_click_on_delete_says_that_it_is_deleted(site, owner):
    path = f"sites/{site.id}/delete"
    form = opened(owner, path)
    assert all("The site is deleted." in send(owner, path, form).text for _ in range(2))


def test_a_second_click_signs_in_when_the_browser_dropped_the_first_answer(app, owner):
    visitor = Visitor(app)
    form = opened(visitor, "/sign-in", email=owner.email, password=PASSWORD)
    before = visitor.client.get_cookie("__Host-a11y_bridge", "bridge.example").value
    visitor.send("POST", "/sign-in", data=form)
    visitor.client.set_cookie("__Host-a11y_bridge", before, domain="bridge.example")
    assert not visitor.signed_in
    visitor.send("POST", "/sign-in", data=form)
    assert visitor.signed_in


def test_a_page_with_a_secret_has_no_language_link_to_lose_it_by(site, owner):
    assert "hreflang" not in owner.post(f"sites/{site.id}/tokens", name="CI")


def test_an_edit_keeps_what_someone_else_changed_meanwhile(org, site, owner):
    path = f"sites/{site.id}/settings"
    form = opened(owner, path, name="Café Neu")
    org.patch(site.path, silence_days=3, other_hosts=["shop.site.example"])
    send(owner, path, form)
    after = org.get(site.path)
    assert (after["name"], after["silence_days"], after["other_hosts"]) == ("Café Neu", 3, ["shop.site.example"])


def test_two_changes_of_one_field_are_a_conflict_until_saved_again(org, site, owner):
    path = f"sites/{site.id}/settings"
    form = opened(owner, path, name="Meins")
    org.patch(site.path, name="Deins", silence_days=3)
    refused = send(owner, path, form)
    assert (refused.status_code, org.get(site.path)["name"]) == (422, "Deins")
    assert "Someone else has changed this" in refused.text
    send(owner, path, fields_on(refused.text))
    after = org.get(site.path)
    assert (after["name"], after["silence_days"]) == ("Meins", 3)


@pytest.mark.parametrize("shown", ["{", "7", "[1]"])
def test_a_damaged_edit_form_is_refused(site, owner, shown):
    path = f"sites/{site.id}/settings"
    assert send(owner, path, opened(owner, path, shown=shown)).status_code == 400
