"""Declarations (accessibility statements): their versions, and the rules by which they turn outdated."""
