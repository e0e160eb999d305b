import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.barriers.undo import _difference, _reverted

VALUES = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("01a"), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(VALUES, VALUES)
def test_a_stored_difference_leads_back(now, before):
    assert _reverted(now, json.loads(json.dumps(_difference(now, before)))) == before


def test_it_holds_only_what_differs():
    assert _difference({"a": ["x", "y"], "b": [1, 2, 3], "c": 1}, {"a": ["x", "z"], "b": [1, 2], "c": 1}) == {
        "a": {1: ["z"]},
        "b": 2,
    }
