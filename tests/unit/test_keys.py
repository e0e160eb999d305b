"""Two findings have one key when one change mends both."""

import hashlib
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.barriers import keys
from bridge.barriers.keys import identify, names, selectors
from bridge.scans.report import Finding

SITE = "https://laden.example"
CUT_PHOTO = '<img src="https://laden.exampl..." class="attachment-large siz..." srcset="https://laden.exampl...">'


def finding(rule, html=None, page="/a", site=SITE, **more):
    return Finding(rule, site + page, html_snippet=html, **more)


CORPUS = [
    (finding(rule, one) if isinstance(one, str) else finding(rule, **one), subject, barrier["kind"])
    for rule, barriers in tomllib.loads(
        (Path(__file__).parents[1] / "support/key_corpus.toml").read_text("utf-8")
    ).items()
    for subject, barrier in barriers.items()
    for one in barrier["findings"]
]


def described(one):
    cause = identify(one)
    return cause.subject, "exact" if cause.exact else "local" if cause.local else "counted" if cause.counted else "hint"


def forget_what_words_have_decided():
    for function in (names.lasting_classes, names.is_passing, selectors.place, selectors._lasting):
        function.cache_clear()


def test_each_finding_of_the_corpus_has_its_cause():
    assert [(one, *described(one)) for one, _, _ in CORPUS] == CORPUS


def test_changed_keys_come_with_a_higher_version():
    digest = hashlib.sha256("".join(sorted({identify(one).key("page") for one, _, _ in CORPUS})).encode())
    assert (keys.VERSION, digest.hexdigest()[:12]) == (2, "dcc705383f76")


def test_each_word_is_needed_by_a_case_of_the_corpus():
    def is_needed(word_list, word):
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(names.WORDS, word_list, [one for one in names.WORDS[word_list] if one != word])
            forget_what_words_have_decided()
            return any(described(one) != (subject, kind) for one, subject, kind in CORPUS)

    needless = [
        (name, word) for name, words in list(names.WORDS.items()) for word in words if not is_needed(name, word)
    ]
    forget_what_words_have_decided()
    assert needless == []


def test_only_a_local_key_holds_its_page():
    assert all((identify(one).key("a") != identify(one).key("b")) == (kind == "local") for one, _, kind in CORPUS)


def test_advice_has_keys_of_its_own():
    assert identify(finding("list", "<ul>")).key("a") != identify(finding("list", "<ul>", advisory=True)).key("a")


@pytest.mark.parametrize(
    "markup", ['<a href="{}/konto/">', '<a href="https://net.example/?u={}">', '<img src="{}/a.png">']
)
def test_the_sites_host_is_no_part_of_a_cause(markup):
    staging = "http://127.0.0.1:8080"
    assert identify(finding("rule", markup.format(SITE))) == identify(
        finding("rule", markup.format(staging), site=staging)
    )


def test_a_cut_off_photo_is_the_same_element_as_a_whole_one():
    assert (
        identify(finding("image-alt", CUT_PHOTO)).element == identify(finding("image-alt", "<img src=/a.jpg>")).element
    )


def barriers(*findings):
    return len(set(keys.within_scan(findings, str)))


def test_elements_that_can_only_be_counted_are_a_barrier_each():
    cut = finding("image-alt", CUT_PHOTO)
    assert barriers(cut, cut, finding("image-alt", CUT_PHOTO, page="/b")) == 3


def test_two_rules_with_one_twin_are_one_barrier():
    codes = ("WCAG2AA.Principle1.Guideline1_3.1_3_1.F68", "WCAG2AA.Principle4.Guideline4_1.4_1_2.H91.Select.Name")
    first, second = (finding(code, "<select>") for code in codes)
    assert barriers(first, second) == 1 and identify(first).rule == "select-name"


def test_markup_outlasts_generated_ids_and_nonces():
    one, other = (
        f'<input id="f-{n}" data-nonce="{nonce}" size="3">' for n, nonce in ((481, "cddebd3c5c"), (92, "25e3db48"))
    )
    assert names.lasting_markup(one) == names.lasting_markup(other) != names.lasting_markup(one.replace('"3"', '"4"'))


WORDS = ["<a ", "<img ", "<input ", "<iframe ", "<td", "href=", "src=", "class=", "name=", "http://", "//", "\ud800"]
TEXTS = st.lists(st.sampled_from([*WORDS, *"\"'<>[]()…./:?#&=%\\ \0a1"]), max_size=25).map("".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.sampled_from(["link-name", "color-contrast", "bypass"]), TEXTS, TEXTS, TEXTS)
def test_any_text_has_a_key(rule, snippet, selector, page):
    assert len(identify(Finding(rule, page, selector=selector, html_snippet=snippet, help=snippet)).key(page)) == 24
