import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.sites import pasted, search
from bridge.sites.pasted import BadLine, Listed

URL = "https://korn.example"
NAMES = [
    "Bäckerei Korn",
    "Müller, Meier & Co.KG",
    "Dr.med. Lang",
    "St.Georg e.V.",
    "1. FC Au",
    "Café (Süd)",
    "3D-Druck",
]
LAYOUTS = ["{n} {a}", "{a} {n}", "{n}\t{a}", "{a}\t{n}\t", "{n}, {a}", "{a},{n}", "{n};{a};", '"{n}","{a}"', "{n}: {a}"]
LAYOUTS += ['"{a}";"{n}"', "{n} – {a}", "{n} ({a})", "{n} <{a}>", "[{n}]({a})", "| {n} | {a} |", "„{n}“\u00a0{a}"]
LAYOUTS += ["7\t{n}\t{a}\tinfo@korn.example\tFrau Korn", "K-1005\t{n}\t{a}", "KD0042;{a};{n}", "Kd.-Nr. 17, {n}, {a}"]
ROWS = st.tuples(
    st.sampled_from(["", "  ", "- ", "• ", "* ", "12. ", "3) "]),
    st.sampled_from(LAYOUTS),
    st.sampled_from(NAMES),
    st.sampled_from(["", "https://"]),
    st.sampled_from(["korn.example", "www.korn.example/", "bäckerei-süß.example", "stadt.example/verein/"]),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(ROWS, max_size=4), st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["", "\ufeffKunde;URL"]))
def test_a_list_gives_the_same_sites_however_it_is_laid_out(rows, line_end, header):
    lines = [bullet + layout.format(n=name, a=scheme + host) for bullet, layout, name, scheme, host in rows]
    expected = [Listed(number, f"https://{row[4]}", row[2]) for number, row in enumerate(rows, 2)]
    assert pasted.read(line_end.join([header, *lines])) == expected


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text(st.sampled_from('ab.:/ \t,;"(-1') | st.characters(categories=["L", "P"])), max_size=5))
def test_no_line_with_words_is_passed_over(lines):
    read = pasted.read("\n".join([URL, *(f"x{line}" for line in lines)]))
    assert {one.line for one in read} == set(range(1, len(lines) + 2))


@pytest.mark.parametrize(
    "line", ["Bäckerei Korn", "Korn GmbH & Co.KG", "info@korn.example", "Korn a.example b.example"]
)
def test_a_line_without_one_clear_address_is_named(line):
    (bad,) = pasted.read(f"\n{line}")
    assert isinstance(bad, BadLine) and (bad.line, bad.text) == (2, line)


def test_addresses_without_names_may_share_a_line():
    assert [one.url for one in pasted.read(f"{URL}, mehl.example; www.korn.example")] == [URL, "https://mehl.example"]


@pytest.mark.parametrize(
    ("header", "line", "name"),
    [
        ("Nr\tAnsprechpartner\tFirma\tWebsite", "7\tFrau Korn\tBäckerei\t{a}", "Bäckerei"),
        ("Name;Firma;URL", 'Frau Korn;"Korn; Söhne";{a}', "Korn; Söhne"),
        ("Kunde,Name,URL", "K-1005,Bäckerei,{a}", "Bäckerei"),
        ("Name\tFirma\tURL", "Frau Korn\t\t{a}", "Frau Korn"),
        ("", "K-1005\t{a}", "K-1005"),
        ("", "Café 1900\t{a}\tFrau Korn", "Café 1900"),
    ],
)
def test_the_name_is_the_company_s(header, line, name):
    assert pasted.read(f"{header}\n{line.format(a=URL)}") == [Listed(2, URL, name)]


def test_a_name_may_look_like_a_host():
    assert pasted.read(f"Korn24.de\t{URL}") == [Listed(1, URL, "Korn24.de")]


@pytest.mark.parametrize(
    "query",
    [
        *("müller", "MUELLER", "muller", "mu\u0308ller", "weiss cafe", "süß.example", "suess", "xn--"),
        *("http://süß.example/", "www.süß.example/kontakt/?a=1"),
    ],
)
def test_a_search_finds_a_site_in_any_spelling(query):
    assert search.matches(query, "Café Müller-Weiß", "https://www.xn--s-qfa0g.example/")


@pytest.mark.parametrize("query", ["meier", "müller meier", "%", "https://stadt.example/museum/"])
def test_a_search_leaves_out_other_sites(query):
    assert not search.matches(query, "Café Müller", "https://stadt.example/cafe/")
