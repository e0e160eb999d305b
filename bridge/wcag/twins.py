"""Rules of other scanners that mean the same as one of axe-core's."""


def canonical(rule: str) -> str:
    return rule
