"""Tells code that only computes, and so cannot see its own names, a clock or fresh randomness.

Each list says what is known to be so. Whatever is missing from them is merely not plain.
"""

import ast
import builtins


def _words(text: str) -> set[str]:
    return set(text.split())


# Not `class` or `type`, whose variables are attributes too, nor `try`, since errors quote names.
_STATEMENTS = (
    *(ast.FunctionDef, ast.Return, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Pass),
    *(ast.For, ast.While, ast.If, ast.Break, ast.Continue, ast.With, ast.Assert, ast.Raise),
    *(ast.Nonlocal, ast.Delete),
)
MODULES = _words("""
    __future__ bisect collections collections.abc fractions heapq itertools math numpy statistics
    typing
""")
_BUILT_INS = _words("""
    abs all any bool dict divmod enumerate filter float frozenset int isinstance iter len list map
    max min next pow print range reversed round set slice sorted str sum tuple zip
    AssertionError ValueError
""")
# Attributes and imported names. Not numpy's `r_`, `c_` and `bmat`, which look variables up.
_MEMBERS = _words("""
    annotations Any Callable Counter Fraction Generator Optional Sequence defaultdict ndarray
    T abs add all allclose any append apply_along_axis arange argmax argmin argpartition argsort
    array array_equal array_split asarray astype at average bincount bisect_left bisect_right ceil
    choice clip column_stack comb combinations combinations_with_replacement concatenate copy
    corrcoef correlation count count_nonzero cov cumprod cumsum delete diag diagonal diff divide
    dot dtype einsum empty empty_like errstate exp extend eye factorial fill_diagonal flatnonzero
    flatten float64 floor fmean fromkeys fsum full full_like get hsplit hstack hypot identity index
    indices inf insert int32 int64 integers interp inv isclose isfinite isin isinf isnan item items
    ix_ keys lexsort linalg linspace log log10 log1p log2 logical_and logical_not logical_or
    logical_xor lstsq max maximum mean median min minimum multinomial nan nan_to_num nanmean nansum
    ndim ndindex newaxis nlargest nonzero norm ones ones_like outer pairwise percentile perm
    permutation permutations pi pinv pop prod product pstdev ptp put_along_axis pvariance qr
    quantile random ravel remove repeat reshape roll round searchsorted setdefault setdiff1d shape
    shuffle size solve sort split sqrt square stack std stdev sum svd take take_along_axis tile
    tolist trace transpose tri triu triu_indices unique unravel_index update values var variance
    vstack where zeros zeros_like
""")
# What a worker defines before the student's code does.
GIVEN_NAMES = {*vars(builtins), "display", "get_ipython"}


def is_plain(node: ast.AST) -> bool:
    """Of the node itself, and not of those in it."""
    match node:
        case ast.Name(id=name):
            return name in _BUILT_INS or not (name in GIVEN_NAMES or name.startswith("__"))
        case ast.Attribute(attr=name):
            return name in _MEMBERS
        case ast.Import(names=aliases):
            return all(alias.name in MODULES for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=0):
            return module in MODULES and all(alias.name in _MEMBERS for alias in aliases)
    return isinstance(node, _STATEMENTS) or not isinstance(node, ast.stmt)
