"""Listing barriers, and dismissing them."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.clients import CONTACT, HOME, barrier, icon_link, image

SHOP = HOME + "shop/"


def dismiss(site, rule, reason="false_positive"):
    (found,) = site.barriers(f"rule={rule}")
    return site.post(f"/barriers/{found['id']}/dismiss", {"reason": reason, "note": "Agreed"}, 200)


def test_a_templates_element_is_one_barrier_and_two_photos_are_two(site):
    site.scan(icon_link(), icon_link(CONTACT), image("brot", severity="critical"), image("torte", CONTACT))
    listed = [(one["rule"], one["severity"], one["pages"], one["page_url"]) for one in site.barriers()]
    assert listed == [
        ("image-alt", "critical", 1, HOME),
        ("link-name", "moderate", 2, HOME),
        ("image-alt", "moderate", 1, CONTACT),
    ]
    summary = site.summary()
    assert (summary["open_barriers"], summary["open_findings"], summary["failed_criteria"]) == (
        3,
        4,
        ["1.1.1", "2.4.4"],
    )


def test_a_scan_is_limited_in_its_different_barriers_and_not_in_their_places(site, monkeypatch):
    monkeypatch.setattr("bridge.barriers.limit.MOST_BARRIERS", 2)
    site.scan(*(icon_link(f"{HOME}{number}/") for number in range(5)))
    refusal = site.scan(image("brot"), image("torte"), image("keks", CONTACT), status=422)
    assert "different barriers" in refusal["detail"] and site.summary()["open_barriers"] == 1


def test_a_second_scanner_counts_no_element_twice(site):
    site.scan(icon_link(), image("brot"))
    site.scan(image("brot") | {"rule": "WCAG2AA.Principle1.Guideline1_1.1_1_1.H37"}, scanner="sniffer")
    assert (site.summary()["open_barriers"], site.summary()["open_findings"]) == (2, 2)
    assert site.scan(icon_link())["diff"]["fixed_barriers"] == 0


def test_a_scanner_that_names_no_colours_joins_the_one_that_does(site):
    grey = barrier("color-contrast", "1.4.3", selector=".datum", html_snippet='<time class="datum">1. Mai</time>')
    colours = "Element has insufficient color contrast of 2.6 (foreground color: #8a8a8a, background color: #ffffff)"
    site.scan(grey, scanner="pa11y", finished_at="2026-09-01T08:00:00Z")
    site.scan(scanner="axe-core")
    scan = site.scan(grey | {"help": colours}, scanner="axe-core")
    assert (scan["diff"]["new_barriers"], scan["diff"]["fixed_barriers"], site.barriers("status=fixed")) == (0, 0, [])
    assert [(one["occurrences"], one["first_seen_at"][:10]) for one in site.barriers()] == [(1, "2026-09-01")]


def test_barriers_are_filtered(site):
    site.scan(image("alt"), icon_link(CONTACT, severity="minor"), barrier("region", "1.3.1", advisory=True))
    site.scan(icon_link(CONTACT, severity="minor"), image("neu"), barrier("region", "1.3.1", advisory=True))
    for query in ("severity=minor", "rule=link-name", "criterion=2.4.4", "page_url=http://www.site.example/kontakt"):
        assert [one["rule"] for one in site.barriers(query)] == ["link-name"]
    assert [one["rule"] for one in site.barriers("advisory=true")] == ["region"]
    (fixed,) = site.barriers("status=fixed")
    assert "alt.jpg" in fixed["html_snippet"] and fixed["fixed_at"] and fixed["pages"] == 0
    site.get("/sites/current/barriers?stauts=fixed", 422)


def test_criteria_above_aa_and_parsing_are_advice(site):
    scan = site.scan(barrier("contrast-enhanced", "1.4.6"), barrier("duplicate-id", "4.1.1"), image("brot"))
    assert (scan["open_findings"], scan["advisory_findings"], len(site.barriers("advisory=1"))) == (1, 2, 2)


def test_a_barriers_findings_are_paged_across_pages(site):
    site.scan(icon_link(), icon_link(), icon_link(CONTACT), icon_link(SHOP))
    path, urls, cursor = f"/barriers/{site.barriers()[0]['id']}/findings?limit=1", [], "0"
    while cursor:
        page = site.get(f"{path}&cursor={cursor}")
        urls, cursor = urls + [one["page_url"] for one in page["data"]], page["next_cursor"]
    assert urls == [HOME, HOME, SHOP, CONTACT]


def test_texts_come_in_the_language_asked_for_or_else_from_the_scanner(site):
    site.scan(image("brot", severity="critical"), barrier("own-rule", title="Eigene Regel", help="So geht es"))
    ours, theirs = site.barriers("language=de")
    assert "Bild" in ours["title"] and ours["affects"] and "Image" in site.get(f"/barriers/{ours['id']}")["title"]
    assert (theirs["title"], theirs["remedy"]) == ("Eigene Regel", "So geht es")


def test_a_dismissed_barrier_is_in_no_total_on_any_page(site):
    site.scan(icon_link(), image("brot"))
    assert dismiss(site, "link-name")["dismissal"]["note"] == "Agreed"
    assert site.scan(image("brot"))["diff"] == site.scan(image("brot"))["diff"]
    scan = site.scan(icon_link(), icon_link(CONTACT), image("brot"))
    assert (scan["open_findings"], scan["failed_criteria"], scan["site_summary"]["open_barriers"]) == (1, ["1.1.1"], 1)
    assert not any(scan["diff"].values())
    assert [one["dismissed"] for one in site.list(f"/scans/{scan['id']}/findings")] == [True, True, False]


def test_reopening_gives_the_status_that_the_scans_say(site):
    site.scan(icon_link(), image("brot"))
    link, photo = dismiss(site, "link-name"), dismiss(site, "image-alt", "accepted")
    site.scan(icon_link())
    assert [site.post(f"/barriers/{one['id']}/reopen", status=200)["status"] for one in (link, photo)] == [
        "open",
        "fixed",
    ]
    assert site.summary()["open_barriers"] == 1


def test_a_double_click_dismisses_once(site, owner):
    site.scan(icon_link())
    path = f"/barriers/{site.barriers()[0]['id']}/dismiss"
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: site.post(path, {"reason": "accepted"}, 200), range(3)))
    assert owner.get("audit").count("Barrier dismissed") == 1


def test_a_dismissal_does_not_cover_a_further_element_that_cannot_be_told_apart(site):
    cut = barrier(selector="img", html_snippet='<img src="https://site.example..." srcset="https://site.example...">')
    site.scan(cut)
    dismiss(site, "image-alt")
    assert site.scan(cut, cut)["diff"]["new_barriers"] == 1
