"""The process that lays out PDFs stays for the next one."""

from bridge import pdf


def test_one_process_makes_several_and_one_that_has_ended_is_replaced():
    one, first = pdf.write("<p>eins"), pdf._process
    assert pdf.write("<p>zwei") != one and pdf._process is first
    first.kill()
    assert pdf.write("<p>drei").startswith(b"%PDF") and pdf._process is not first
