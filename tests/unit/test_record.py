import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.db import packing
from bridge.errors import OutdatedProcess
from bridge.scans.record import Content
from bridge.scans.report import Finding, Untested

few_texts = st.sampled_from(["a", "ü🥨", ""])
findings = st.builds(
    Finding, few_texts, few_texts, selector=st.none() | few_texts, success_criteria=st.tuples(few_texts) | st.just(())
)


@given(st.lists(findings))
def test_what_is_packed_comes_back_as_it_was(listed):
    content = Content(listed, assessed={"a": "/"}, untested=[Untested("a", frame="#map")], failed={"/b": None}, new=[0])
    assert Content.unpack(content.pack()) == content


def test_members_and_columns_may_come_and_go():
    columns = {
        "rule": [["label"], [0]],
        "page_url": [["/"], [0]],
        "success_criteria": [[[]], [0]],
        "dropped": [[1], [0]],
    }
    packed = packing.Format(2, dense=True).pack({"findings": columns, "untested": [], "dropped": True})
    assert Content.unpack(packed) == Content([Finding("label", "/")])


def test_a_newer_format_is_not_read():
    with pytest.raises(OutdatedProcess):
        Content.unpack(packing.Format(3, dense=True).pack({}))
