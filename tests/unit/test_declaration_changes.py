"""What changed between two texts."""

import random

import pytest

from bridge.declarations.changes import Run, between


@pytest.mark.parametrize("seed", range(20))
def test_the_runs_add_up_to_both_texts(seed):
    chance = random.Random(seed)
    old, new = (" ".join(chance.choices("abcd", k=30)) for _ in range(2))
    (runs,) = between(f"<p>{old}</p>", f"<p>{new}</p>").passages
    assert [" ".join(run.words for run in runs if run.kind != other) for other in ("added", "removed")] == [old, new]


def test_one_word_is_found_in_a_very_long_text():
    half = "a " * 50_000
    (runs,) = between(f"<p>{half}alt {half}</p>", f"<p>{half}neu {half}</p>").passages
    assert runs[1:3] == [Run("removed", "alt"), Run("added", "neu")]


def test_a_text_that_is_too_costly_to_match_is_replaced_whole():
    (runs,) = between(f"<p>{'a b ' * 50_000}</p>", f"<p>{'b a ' * 50_000}</p>").passages
    assert [run.kind for run in runs] == ["removed", "added"]


def test_a_new_link_target_is_a_change():
    found = between('<p><a href="https://a.example/">Hier</a></p>', '<p><a href="https://b.example/">Hier</a></p>')
    assert (found.passages, found.added_links) == ([], ["https://b.example/"])
