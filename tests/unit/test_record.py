from hypothesis import given
from hypothesis import strategies as st

from bridge.scans.record import Content
from bridge.scans.report import Finding, Untested

few_texts = st.sampled_from(["a", "ü🥨", ""])
findings = st.builds(
    Finding, few_texts, few_texts, selector=st.none() | few_texts, success_criteria=st.tuples(few_texts) | st.just(())
)


@given(st.lists(findings))
def test_what_is_packed_comes_back_as_it_was(listed):
    content = Content(listed, {"a": "/"}, [Untested("a", frame="#map")], {"/b": None}, new=[0])
    assert Content.unpack(content.pack()) == content
