import re

import pyotp
import pytest
from playwright.sync_api import expect

from tests.support.browser import AXE, PASSWORD, chromium, join, violations
from tests.support.clients import CONTACT, TOWN, barrier, icon_link, image, question
from tests.support.pictures import pictured
from tests.support.receiver import answer
from tests.support.servers import until
from tests.support.website import Website
from tests.support.website import page as website_page

NASTY = "<b id=markup>Donaudampfschifffahrtsgesellschaftskapitänswitwe</b>"
# Longer words, code and addresses may have to break.
BROKEN_WORDS = r"""() => {
  const broken = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    if (text.parentElement.closest(".unseen, .skip, thead, pre, code")) continue;
    for (const word of text.data.matchAll(/(?<!\S)\p{L}{4,18}(?!\S)/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => box.top)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
LOOKS = """() => [...new Set([...document.querySelectorAll("body *")].map(one =>
  [one.parentElement.closest("[class]")?.getAttribute("class"), one.tagName, one.getAttribute("class")].join()))]"""
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
OF_COLOURS_AND_SIZES = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"]
SCANNER_SEEN = """
from bridge import db
from bridge.scheduling import scanners
with db.transaction() as session: scanners.note_seen(session)
"""
VISITS = {"scans/": 8, "sites/": 6, "barriers/": 3, "sites//scans": 2, "declarations/": 2, "deliveries/": 2}


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def tab(browser):
    yield lambda **options: browser.new_context(**{"locale": "de-DE", **options}).new_page()
    for context in browser.contexts:
        context.close()


def test_the_guides_steps_without_javascript(service, tab, receiver):
    page, hook = tab(java_script_enabled=False), receiver.hook(200, 410, 200)
    join(page, service.org().invite_url)

    def press(name, role="button"):
        page.get_by_role(role, name=name).first.click()

    def sees(text):
        expect(page.locator("main")).to_contain_text(text)

    press("Organisation", "link")
    press("Webhooks", "link")
    only_regressions = page.get_by_role("checkbox", name="nur senden, wenn sie etwas Neues")
    for kind, is_for_people in (("slack", True), ("json", False)):
        page.get_by_label("Format").select_option(kind)
        expect(only_regressions).to_be_checked(checked=is_for_people)
        expect(page.get_by_text("scan.completed")).to_be_visible(visible=not is_for_people)
    page.get_by_label("Adresse").fill(hook.url)
    page.get_by_label("Beschreibung").fill("CRM")
    press("Webhook anlegen")
    press("Signaturgeheimnis anzeigen")
    hook.secret = page.input_value(".secret")
    press("Webhooks", "link")
    press("Testereignis")
    sees("Angenommen mit Status 200")
    assert hook.verified()["test"]

    press("Webhooks", "link")
    press("Neues Geheimnis erzeugen", "link")
    press("Neues Geheimnis erzeugen")
    hook.secret = page.input_value(".secret")
    press("Webhooks", "link")
    press("Testereignis")
    assert hook.verified() and " " not in hook.requests[-1].headers["webhook-signature"]
    press("Webhooks", "link")
    sees("Letzter Fehler: Der Endpunkt hat mit 410 geantwortet")
    press("Wieder einschalten")
    press("Pausieren")
    sees("Pausiert")
    press("Letzte Zustellungen anzeigen", "link")
    expect(page.locator("tbody tr")).to_contain_text(["Fehlgeschlagen", "Zugestellt"])


def test_roles_with_the_keyboard_alone(service, tab):
    def tab_to(page, selector):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
                return
        raise AssertionError(f"the keyboard does not reach {selector}")

    def enter(page):
        with page.expect_navigation():
            page.keyboard.press("Enter")

    owner, org = tab(locale="en-GB"), service.org("keyboard@agency.example")
    join(owner, org.invite_url)
    webhooks = owner.url + "webhooks"
    for role, status in (("Admin", 200), ("Member", 403)):
        tab_to(owner, "nav a[href$='/organisation']")
        enter(owner)
        tab_to(owner, "#email")
        enter(owner)
        expect(owner.get_by_role("alert")).to_be_focused()
        owner.keyboard.press("Tab")
        owner.keyboard.press("Enter")
        expect(owner.locator("#email")).to_be_focused()
        for typed in (f"{role}@agency.example", role):
            owner.keyboard.type(typed)
            owner.keyboard.press("Tab")
        enter(owner)
        join(guest := tab(), owner.input_value(".secret"))
        expect(guest.get_by_role("link", name="Webhooks")).to_have_count(int(status == 200))
        assert guest.goto(webhooks).status == status


@pytest.mark.parametrize("scripts", [True, False])
def test_an_invitation_is_accepted_without_its_token_in_any_request_line(service, tab, scripts):
    link, requests = service.org(f"invited-{scripts}@agency.example").invite_url, []
    page = tab(java_script_enabled=scripts)
    page.on("request", lambda request: requests.append(f"{request.url} {request.headers.get('referer')}"))
    page.goto(link)
    if not scripts:
        page.fill("#link", page.url)
        page.click("main button")
    page.fill("#password", PASSWORD)
    page.fill("#repeated", PASSWORD)
    page.click("main button")
    page.wait_for_url("**/live/")
    assert link.partition("#")[2] not in " ".join(requests)


def test_from_an_address_to_a_barrier_and_its_fix_with_javascript_and_without(deploy, tab):
    (service := deploy(postgres=False)).start("scanner")
    for scripts in (True, False):
        find_and_fix(tab(java_script_enabled=scripts), service.org(f"{scripts}@agency.example"), scripts)


def find_and_fix(page, org, scripts):
    join(page, org.invite_url)

    def see_the_result():
        if scripts:
            page.get_by_role("link", name="Aktualisieren").focus()
            expect(page.locator(".progress [role=status]")).to_contain_text("abgeschlossen", timeout=60_000)
            expect(page.get_by_role("link", name="Ergebnis anzeigen")).to_be_focused()
        else:
            until(lambda: org.list(f"/sites/{org.list('/sites')[0]['id']}/scans")[0]["finished_at"], 60)
        page.click(".progress a")

    with Website({"/": website_page('<input id="suche">')}) as website:
        until(lambda: page.goto(page.url.removesuffix("sites/new") + "sites/new") and page.is_checked("#scan_schedule"))
        page.get_by_label("Adresse").fill(website.url)
        page.click("main button")
        see_the_result()
        page.click(".barriers a")
        website.pages["/"] = website_page('<label>Suche <input id="suche"></label>')
        page.get_by_role("button", name="Erneut prüfen").click()
        see_the_result()
    expect(page.locator(".lead")).to_contain_text("Behoben")


def test_questions_are_answered_with_the_keyboard_alone(service, tab):
    page, org = tab(java_script_enabled=False), service.org("questions@agency.example")
    (site := org.site()).report(pictured(*map(question, "abc")))
    join(page, org.invite_url)
    page.get_by_role("link", name="3 offene Fragen").click()
    page.get_by_role("button", name="Ja", exact=True).first.focus()
    for tabs in (0, 3):  # after an answer, Tab leads to the next question's link, its Yes and its No
        for _ in range(tabs):
            page.keyboard.press("Tab")
        with page.expect_navigation():
            page.keyboard.press("Enter")
    assert [len(site.barriers(query)) for query in ("", "status=dismissed&advisory=1", "needs_review=true")] == [1] * 3


def fill_with_history(org, receiver):
    site = org.site(name=NASTY)
    hooks = [org.subscribe(receiver.hook(answer(status, NASTY.encode())), description=NASTY) for status in (200, 410)]
    place = {"title": NASTY, "selector": NASTY, "html_snippet": NASTY, "help": NASTY, "help_url": CONTACT}
    site.scan(barrier(severity="minor"), barrier("label", "4.1.2"))
    site.declare(assessed_at="2026-09-13", conformance_status="partial", public_url=CONTACT)
    site.post("/sites/current/scans", {"status": "running", "external_id": "nightly"})
    site.post("/sites/current/scans", {"status": "failed", "error": NASTY})
    found = [barrier("lang", "3.1.2", CONTACT, severity="critical", **place), barrier("region", advisory=True)]
    site.scan(barrier(severity="serious"), *found, failed_pages=["/gone/"])
    site.declare(locale="en")
    site.scan(image("torte"), icon_link(), scanner=NASTY)
    org.post(
        f"/barriers/{site.barriers('rule=link-name')[0]['id']}/dismiss", {"reason": "accepted", "note": NASTY}, 200
    )
    pale = barrier("color-contrast", "1.4.3", selector="p", html_snippet=NASTY, help="#aaaaaa on #ffffff")
    site.report(pictured(pale, image("a", selector="a"), image("b", selector="b"), question("plan"), question("vine")))
    site.scan(image("korb", "https://staging.example/"))
    site.enter(title=NASTY, description=NASTY)
    site.check("keyboard", "failed", note=NASTY)
    site.set_details(**TOWN, hosted=True)
    org.post("/sites", {"name": "Empty", "url": CONTACT})
    org.post(f"/sites/{site.id}/scan-requests", {"pages": [f"/{NASTY}"]}, 202)  # it waits, since no scanner runs now
    until(lambda: "held" in org.statuses(hooks[1]) and "pending" not in org.statuses(hooks[0]))
    return site


def test_no_page_and_no_error_state_has_a_violation(service, tab, receiver):
    """In German, whose words are longer. Each page is seen narrow and light; with a new look, also wide and dark."""
    org, page = service.org("walk@agency.example"), tab()
    service.run("python", "-c", SCANNER_SEEN)
    site, seen_wide = fill_with_history(org, receiver), set()
    page.add_init_script(AXE)  # which is then compiled once

    def check():
        views = [(320, "light", WCAG_22_AA)]
        if not seen_wide.issuperset(looks := page.evaluate(LOOKS)):
            views.append((1280, "dark", OF_COLOURS_AND_SIZES))
            seen_wide.update(looks)
        for width, scheme, rules in views:
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme)
            assert violations(page, runOnly=rules, preload=False) == [], page.url
            assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url
            assert page.evaluate(BROKEN_WORDS) == [], page.url
        assert page.locator("#markup").count() == 0, page.url

    def submit(url, button="main form button", **fields):
        page.goto(url)
        if not any(url in walked for walked in kinds.values()):
            check()
        for name, value in fields.items():
            page.fill(f"#{name}", value)
        with page.expect_navigation():
            page.locator(button).last.click()
        check()

    kinds = {}
    submit(f"{service.url}/sign-in")
    submit(org.invite_url)
    submit(service.command("person", "invite", "x@agency.example", "--org", org.org_id).split()[1])
    join(page, org.invite_url)
    home = page.url
    for one in site.barriers()[:3]:
        org.patch(f"/barriers/{one['id']}", assignee="walk@agency.example", note=NASTY, ticket_url=CONTACT)
    submit(service.command("person", "reset-password", "walk@agency.example").split()[1])

    todo = [home, f"{service.url}/invitation", f"{service.url}/lost-password", f"{service.url}/nowhere"]
    todo += [f"{home}barriers/{site.barriers(query)[0]['id']}" for query in ("rule=lang", "status=dismissed")]
    todo += [f"{home}sites/{site.id}/{part}" for part in ("manual-checks", "declarations", "declaration-draft")]
    while todo:
        url = todo.pop(0)
        kind = re.sub(r"[0-9A-Z]{26}|\?.*", "", url)
        if url in kinds.setdefault(kind, set()) or len(kinds[kind]) >= VISITS.get(kind.partition("/live/")[2], 1):
            continue
        kinds[kind].add(url)
        page.goto(url)
        page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        if len(kinds[kind]) == 1 or not seen_wide.issuperset(page.evaluate(LOOKS)):
            check()
        links = page.evaluate("[...document.querySelectorAll('a[href^=\"/\"]:not([hreflang])')].map(a => a.href)")
        if "/test/" not in url:
            todo += [link.partition("#")[0] for link in links if not re.search(r"\.(json|csv|zip|pdf)(\?|$)", link)]
    assert len(kinds) >= 35
    assert {"barriers/", "pages//remove", "scans//discard", "sites//retire", "sites//questions", "sites//dismiss"} <= {
        kind.partition("/live/")[2] for kind in kinds
    }

    for path in ("sites/new", "webhooks", "keys"):
        submit(home + path)
    page.goto(home + "reports"), page.select_option("#month", index=0), page.click("main form button"), check()
    until(lambda: page.reload() and page.get_by_role("link", name="Als ZIP").count()), check()
    assert b"%PDF" in page.request.get(home + "reports.zip").body()
    submit(home + "sites/new-list", list=f"K-1005\t{NASTY}\tneu.example")
    submit(f"{service.url}/account")
    submit(home + "webhooks", "form[action$='/secret'] button")
    submit(home + "organisation", "form[action$='/invitations'] button", email="y@agency.example")
    submit(f"{home}sites/{site.id}/tokens", name=NASTY)
    submit(f"{home}barriers/{site.barriers()[0]['id']}")

    page.goto(second_factor := f"{service.url}/account/second-factor")
    submit(second_factor, code=pyotp.TOTP(page.input_value(".secret")).now(), current=PASSWORD)
    page.goto(second_factor), check()
    submit(f"{service.url}/sign-in", email="walk@agency.example", password=PASSWORD)
    expect(page.locator("#code")).to_be_visible()
