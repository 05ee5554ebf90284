"""Parses a student's code outside a worker."""

import ast
import warnings


def parse(text: str) -> ast.Module:
    r"""Quietly: a warning, as of `\s` in a docstring, would reach the instructor's terminal."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text)
