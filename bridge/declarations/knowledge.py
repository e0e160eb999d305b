"""Which failed criteria a version admits. Pure."""

from bridge.declarations.model import FULL, Declaration
from bridge.declarations.naming import named_in


def stated(declaration: Declaration) -> set[str]:
    """Those that its text, its sender or a review vouches for."""
    if declaration.conformance_status == FULL:
        return set()
    return {*(declaration.known_criteria or ()), *declaration.confirmed_criteria, *named_in(declaration.html)}


def taken_on_trust(declaration: Declaration) -> set[str]:
    return set() if declaration.conformance_status == FULL else set(declaration.baseline or ())


def known(declaration: Declaration) -> set[str]:
    return stated(declaration) | taken_on_trust(declaration)
