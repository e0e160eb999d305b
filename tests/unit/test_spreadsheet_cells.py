"""What a cell and a file are called in a spreadsheet."""

import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge import downloads
from bridge.watching.spreadsheet import LONGEST_CELL, as_text

FORMULAS = ["=1+1", "+49 30", "-x", "@SUM(A1)", "\uff1dA1", "\u200b=A1"]
VALUES = ["007", "1.4.3", "1.4.10", "3/4", "1E5", "12 €", "50%", "(7)", "Mai 2020", "1. März", "9:30 PM", "WAHR", "#NV"]


@pytest.mark.parametrize("written", FORMULAS + VALUES)
def test_what_excel_would_interpret_is_marked_as_text(written):
    assert as_text(written) == "'" + written


@pytest.mark.parametrize("lead", [" ", "\t", "\r\n", "\x01", "\xa0", " " * 300])
def test_nothing_hides_a_formula(lead):
    assert as_text(lead + "=A1") == "'=A1"


@pytest.mark.parametrize("written", ["", "Café Müller", "Studio 54", "Mai", "WCAG 1.4.3", "#nav > a", '<a b="c;d">'])
def test_other_text_is_unchanged(written):
    assert as_text(written) == written


def test_no_formula_begins_where_commas_part_the_cells():
    assert as_text("x,=A1") == "x,'=A1"


def test_a_long_text_fits_one_cell():
    assert len(as_text("x" * 50_000)) == LONGEST_CELL


@given(st.text(" \t\r\n\x00\x1f=+-@a1,\"'"))
def test_no_cell_begins_with_a_sign_or_breaks_its_line(written):
    assert not re.search(r"^\s*[=+@-]|[\x00-\x1f]", as_text(written))


def test_a_file_is_named_in_plain_letters():
    assert downloads.name('Bäckerei "Café"/../\r\n🍰', "LIVE", date(2026, 12, 1)) == "baeckerei-cafe-2026-12-01"
