"""Other expressions that a student might have meant, from the likeliest change to the least.

They are generic: none knows an exercise. Each is text, and none is ever shown to a student.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from grader.engine.pointing.definitions import Definition

_COMPARISONS = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}
_OTHER_TESTS = {ast.In: "not in", ast.NotIn: "in", ast.Is: "is not", ast.IsNot: "is"}
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//"}
_OPERATORS |= {ast.Mod: "%", ast.Pow: "**", ast.MatMult: "@", ast.BitAnd: "&", ast.BitOr: "|"}
_OPERATORS |= {ast.BitXor: "^"}
# No `**` with a new exponent, since one such step can take minutes.
_CONFUSED_OPERATORS = {"@": "*", "&": "| *", "|": "& +", "^": "| &", "**": "*", "*": "+ - / @"}
_CONFUSED_NAMES = [
    "min max mean sum",
    "mean median std var",
    "argmin argmax min max",
    "argsort sort",
    "minimum maximum",
    "any all",
    "floor ceil round",
    "zeros ones",
    "empty zeros",
    "zeros_like ones_like",
    "append extend",
    "sum cumsum",
    "log log2 log10",
    "nanmean mean",
    "stdev pstdev",
    "variance pvariance",
    "percentile quantile",
    "split array_split",
    "permutation shuffle",
    "randint integers",
    "hstack vstack column_stack",
    "triu tril",
    "diag trace",
    "int float round",
    "set list sorted",
    "len sum",
    "keys values",
]
_NEEDS_AN_AXIS = {"sum", "mean", "std", "var", "min", "max", "argmin", "argmax", "any", "all"}
_NEEDS_AN_AXIS |= {"cumsum", "delete", "sort", "argsort", "norm", "quantile", "percentile"}
_NEEDS_AN_AXIS |= {"median", "concatenate", "stack", "average", "nanmean", "count_nonzero"}
_MAKES_AN_ARRAY = {"zeros", "ones", "empty", "full", "array", "asarray", "zeros_like", "empty_like"}
_MAKES_AN_ARRAY |= {"ones_like", "full_like"}
_KEYWORDS = {"std": "ddof=1", "var": "ddof=1", "cov": "ddof=0", "choice": "replace=False"}
_KEYWORDS |= {"sorted": "reverse=True", "sort": "reverse=True", "triu_indices": "k=1"}
_KEYWORDS |= {"triu": "k=1", "argsort": "kind='stable'", "searchsorted": "side='right'"}
_KEYWORDS |= {"interp": "left=float('nan'), right=float('nan')", "corrcoef": "rowvar=False"}
_CONSTANTS = ["0", "1", "-1", "2", "0.5", "None"]
# Not in arithmetic: LAPACK may never return from an infinity.
_NOT_FINITE = ["float('inf')", "-float('inf')", "float('nan')"]
_STRICTER, _LOOSER = {"<=": "<", ">=": ">"}, {"<": "<=", ">": ">="}
_INEQUALITY = re.compile(r"(?<![<>-])[<>]=?(?![<>])")
NUMPY = "__import__('numpy')"

# The kind of an expression that raised.
UNKNOWN = "unknown"
_SEQUENCES = ("list", "tuple", "range", "set", "str", "dict")


def _is_array(kind: str) -> bool:
    return kind.endswith(("array", "table"))


def _has_length(kind: str) -> bool:
    return _is_array(kind) or kind in _SEQUENCES


def _family(kind: str) -> str:
    """Variables of one family can stand for each other."""
    if _has_length(kind):
        return "sequence"
    return {"int": "number", "float": "number", "tool": "function"}.get(kind, kind)


@dataclass
class Context:
    """An expression, the kind of its value, and the variables that are set by then."""

    definition: Definition
    node: ast.expr
    kind: str
    variables: dict[str, str]

    def text(self, node: ast.expr | None = None) -> str:
        node = node or self.node
        source = self.definition.source(node)
        is_one_piece = isinstance(node, ast.Name | ast.Call | ast.Subscript | ast.Attribute)
        return source if is_one_piece else f"({source})"

    def with_part(self, part: ast.expr | ast.keyword, new: str) -> str:
        """The expression with one of its parts written otherwise."""
        (start, end), (cut, resume) = self.definition.span(self.node), self.definition.span(part)
        return self.definition.text[start:cut] + new + self.definition.text[resume:end]

    def named(self, *kinds: str) -> list[str]:
        return [name for name, kind in self.variables.items() if kind in kinds]

    @property
    def like_it(self) -> list[str]:
        """The variables that could stand here. A list put inside itself can hang numpy."""
        family = _family(self.kind)
        alike = [n for n, kind in self.variables.items() if family in (_family(kind), UNKNOWN)]
        above = (getattr(node, "func", None) for node in self.definition.ancestors(self.node))
        is_gathered = any(getattr(func, "attr", "") in ("append", "extend") for func in above)
        return [name for name in alike if not (is_gathered and self.variables[name] == "list")]

    @property
    def counts(self) -> list[str]:
        """The whole numbers at hand."""
        lengths = [f"len({name})" for name, kind in self.variables.items() if _has_length(kind)]
        tables = [name for name, kind in self.variables.items() if kind.endswith("table")]
        return [*self.named("int"), *lengths, *(f"{name}.shape[1]" for name in tables)]


def replacements(at: Context) -> Iterator[str]:
    """Another operator, constant, name or keyword; or a part of the expression alone."""
    if len(_INEQUALITY.findall(own := at.definition.source(at.node))) > 1:
        # Both ends of a range at once.
        yield _INEQUALITY.sub(lambda sign: _STRICTER.get(sign[0], sign[0]), own)
        yield _INEQUALITY.sub(lambda sign: _LOOSER.get(sign[0], sign[0]), own)
    if at.kind == "float" and isinstance(at.definition.parents[at.node], ast.Assign):
        # Where a search for the least or the greatest starts.
        yield from _NOT_FINITE[:2]
    match node := at.node:
        case ast.Compare():
            yield from _comparisons(at, node)
        case ast.BinOp():
            yield from _operations(at, node)
        case ast.BoolOp(values=values):
            joint = " or " if isinstance(node.op, ast.And) else " and "
            yield joint.join(map(at.text, values))
            yield from map(at.text, values)
        case ast.UnaryOp():
            yield at.text(node.operand)
        case ast.IfExp():
            yield from (at.text(node.body), at.text(node.orelse))
        case ast.Constant(value=bool() | None):
            yield from ("True", "False", "0")
        case ast.Constant(value=int() | float() as number):
            yield from (repr(number + 1), repr(number - 1), *_CONSTANTS)
            yield from () if isinstance(at.definition.parents[node], ast.BinOp) else _NOT_FINITE
        case ast.Constant(value=str()):
            constants = (n.value for n in ast.walk(at.definition.tree) if type(n) is ast.Constant)
            yield from (repr(word) for word in constants if type(word) is str and len(word) < 20)
        case ast.Name():
            yield from at.like_it
        case ast.Attribute():
            yield at.text(node.value)
            yield from at.named("rng") if node.attr == "random" else ()
        case ast.Subscript():
            yield from _subscripts(at, node)
        case ast.Tuple(elts=elements) | ast.List(elts=elements) if _is_a_short_row(elements):
            form = "[{}]" if isinstance(node, ast.List) else "({},)"
            yield from (
                form.format(", ".join(p)) for p in _rearranged(list(map(at.text, elements)))
            )
            yield from map(at.text, elements)
        case ast.Call():
            yield from _calls(at, node)
        case ast.ListComp(generators=[first, *_]) | ast.GeneratorExp(generators=[first, *_]):
            yield from (at.with_part(condition, "True") for condition in first.ifs)


def _is_a_short_row(elements: list[ast.expr]) -> bool:
    return len(elements) <= 4 and not any(isinstance(item, ast.Starred) for item in elements)


def _rearranged(items: list[str]) -> Iterator[list[str]]:
    for i, j in combinations(range(len(items)), 2):
        swapped = list(items)
        swapped[i], swapped[j] = items[j], items[i]
        yield swapped
    if len(items) > 1:
        yield from (items[:i] + items[i + 1 :] for i in range(len(items)))


def _comparisons(at: Context, node: ast.Compare) -> Iterator[str]:
    sides = [node.left, *node.comparators]
    for index, operator in enumerate(node.ops):
        others = _COMPARISONS.values()
        for other in others if type(operator) in _COMPARISONS else [_OTHER_TESTS[type(operator)]]:
            signs = [(_COMPARISONS | _OTHER_TESTS).get(type(op)) for op in node.ops]
            signs[index] = other
            pieces = [f" {sign} {at.text(side)}" for sign, side in zip(signs, sides[1:])]
            yield at.text(node.left) + "".join(pieces)
    yield at.text(node.left)
    if len(sides) == 2 and isinstance(node.ops[0], ast.Eq):
        yield f"not {at.text(node.left)}"


def _operations(at: Context, node: ast.BinOp) -> Iterator[str]:
    left, right, sign = at.text(node.left), at.text(node.right), _OPERATORS.get(type(node.op))
    if sign is None:
        return
    for other in _CONFUSED_OPERATORS.get(sign, "+ - * / //").split():
        yield f"{left} {other} {right}"
    yield from (left, right)
    if sign == "^":
        yield f"{left} ** min({right}, 9)"
    if sign != "**":
        yield f"{right} {sign} {left}"
    # Brackets that were forgotten, or that close in the wrong place.
    has_a_fixed_exponent = sign != "**" or isinstance(node.right, ast.Constant)
    if isinstance(inner := node.left, ast.BinOp) and has_a_fixed_exponent:
        first = _OPERATORS.get(type(inner.op), "**")
        if first != "**":
            yield f"{at.text(inner.left)} {first} ({at.text(inner.right)} {sign} {right})"
    if isinstance(inner := node.right, ast.BinOp) and (last := _OPERATORS.get(type(inner.op))):
        yield f"({left} {sign} {at.text(inner.left)}) {last} {at.text(inner.right)}"
    # `np.mean(x) ** 2` for `np.mean(x ** 2)`.
    if isinstance(call := node.left, ast.Call):
        inside = call.args[0] if call.args else getattr(call.func, "value", None)
        if inside and not isinstance(inside, ast.GeneratorExp | ast.Starred):
            within = Context(at.definition, call, at.kind, at.variables)
            yield within.with_part(inside, f"({at.text(inside)} {sign} {right})")


def _subscripts(at: Context, node: ast.Subscript) -> Iterator[str]:
    whole, index = at.text(node.value), at.definition.source(node.slice)
    yield from (whole, f"{whole}[:, {index}]")
    match node.slice:
        case ast.Tuple(elts=[row, column]):
            row_text, column_text = map(at.definition.source, (row, column))
            yield from (f"{whole}[{column_text}, {row_text}]", f"{whole}[{row_text}]")
        case ast.Slice(lower=lower, upper=upper):
            yield from (
                (f"{whole}[{at.text(lower)}:]", f"{whole}[:{at.text(lower)}]") if lower else ()
            )
            yield from (
                (f"{whole}[{at.text(upper)}:]", f"{whole}[:{at.text(upper)}]") if upper else ()
            )
        case ast.Tuple():
            return
        case _:
            yield from (at.text(node.slice), f"{whole}[:{index}]", f"{whole}[:({index}) + 1]")
            yield from (f"{NUMPY}.delete({whole}, {index}, axis=0)", f"max({whole})")


def _calls(at: Context, node: ast.Call) -> Iterator[str]:
    function, source = at.definition.source(node.func), at.definition.source
    owner, _, name = function.rpartition(".")
    arguments, keywords = list(map(source, node.args)), list(map(source, node.keywords))
    given = {keyword.arg for keyword in node.keywords}

    def call(callee: str, *pieces: str) -> str:
        return f"{callee}({', '.join(pieces)})"

    for group in (group.split() for group in _CONFUSED_NAMES):
        for other in group if name in group else ():
            is_numpys = not owner and other in ("mean", "argmin", "argmax")
            callee = f"{owner}.{other}" if owner else f"{NUMPY}.{other}" if is_numpys else other
            yield call(callee, *arguments, *keywords)
    for dropped in keywords:
        yield call(function, *arguments, *(k for k in keywords if k != dropped))
    if len(arguments) <= 4:
        yield from (call(function, *other, *keywords) for other in _rearranged(arguments))
    added = [_KEYWORDS[name]] if name in _KEYWORDS else []
    added += ["axis=0", "axis=1", "axis=-1", "keepdims=True"] if name in _NEEDS_AN_AXIS else []
    added += ["dtype=float", "dtype=int", "dtype=bool"] if name in _MAKES_AN_ARRAY else []
    added += [f"minlength={count}" for count in ("2", *at.counts)] if name == "bincount" else []
    added += (
        ["key=lambda x: x[0]", "key=lambda x: x[-1]"] if name in ("min", "max", "sorted") else []
    )
    for keyword in added:
        if keyword.partition("=")[0] not in given:
            yield call(function, *arguments, *keywords, keyword)
    yield from (at.text(a) for a in node.args[:2] if not isinstance(a, ast.Starred))
    if isinstance(node.func, ast.Attribute):
        yield at.text(node.func.value)
    if name in ("int", "round"):
        yield call(f"int({NUMPY}.ceil", *arguments) + ")"
    for rng in at.named("rng"):
        method = {"randint": "integers", "rand": "random"}.get(name, name)
        yield rng if at.kind in ("rng", "other") else call(f"{rng}.{method}", *arguments, *keywords)


def wrappings(at: Context) -> Iterator[str]:
    """One step that was forgotten."""
    x, kind = at.text(), at.kind
    forms: list[str] = []
    if kind.startswith("bool"):
        forms += ["~{}", "{} * 1.0"] if _is_array(kind) else ["not {}", "True", "False"]
    if kind.startswith(("int", "float")):
        forms += ["{} + 1", "{} - 1", "-{}", "{} * 2", "{} / 2"]
    if kind.startswith("int"):
        forms += ["{} * 1.0"] if _is_array(kind) else ["max({}, 0)", "max({}, 1)", "0"]
    if kind.startswith("float"):
        forms += ["abs({})", "{} ** 2", "{} ** 0.5", "1 - {}", "{} > 0.5", "NP.nan_to_num({})"]
        forms += ["{}.astype(int)"] if _is_array(kind) else ["int({})", "max({}, 0)", "NP.log({})"]
    if _is_array(kind) or kind in ("list", "tuple"):
        forms += ["NP.mean({})", "NP.sum({})", "{}[::-1]", "NP.array({})", "list({})", "{}[0]"]
        forms += ["NP.sort({})", "NP.unique({})", "len({})", "[NP.mean({})]"]
    if kind.endswith("array"):
        forms += ["{}[:, None]", "{0} / {0}.sum()", "{0} - {0}.mean()", "NP.diag({})"]
    if kind.endswith("table"):
        forms += ["{}.T", "{}.ravel()", "{}.mean(axis=0)", "{}.mean(axis=1)", "NP.diag({})"]
        forms += ["{0} - {0}.mean(axis=0)", "{0} / {0}.sum(axis=1, keepdims=True)"]
    if kind in ("range", "set"):
        forms += ["sorted({})", "sorted({})[::-1]", "sorted({})[1:]", "sorted({})[:-1]"]
    parent = at.definition.parents[at.node]
    if getattr(parent, "test", None) is at.node or isinstance(parent, ast.UnaryOp | ast.BoolOp):
        forms += ["{} is None", "{} is not None"] if kind != "bool" else []
    if isinstance(parent, ast.Return):
        forms += ["0", "None", "True", "False"]
    return (form.replace("NP", NUMPY).format(x) for form in forms)


def combinations_with_variables(at: Context) -> Iterator[str]:
    """A forgotten or mistaken use of another variable."""
    x, kind = at.text(), at.kind
    is_numeric = kind.startswith(("int", "float"))
    is_whole = isinstance(at.definition.parents[at.node], ast.stmt)
    indices = at.named("int array", "bool array", "list", "int")
    if kind == "int" or (is_whole and not _has_length(kind)):
        yield from at.counts
    if is_whole or not isinstance(at.node, ast.Name):
        yield from at.like_it
    if is_numeric and (is_whole or kind.startswith("float")):
        for count in at.counts:
            yield from (f"{x} / {count}", f"{x} * {count}", f"{x} / {count} ** 0.5")
    if kind == "float" and isinstance(at.definition.parents[at.node], ast.BinOp):
        yield from (f"{x} * {NUMPY}.eye({count})" for count in at.counts if "shape" in count)
    if is_numeric and is_whole:
        numbers = [n for n, k in at.variables.items() if k.startswith(("int", "float"))]
        yield from (f"{x} {sign} {name}" for name in numbers for sign in "+-*/")
        yield from (f"{x} * (1 - {name})" for name in at.named("float"))
    if _is_array(kind) and isinstance(at.node, ast.Name):
        yield from (f"{x}[{name}]" for name in indices)
        yield from (f"{x}[:, {name}]" for name in indices if kind.endswith("table"))
    if kind in ("int", "int array"):
        yield from (f"{name}[{x}]" for name, other in at.variables.items() if _has_length(other))
    if _is_array(kind) or kind == "range":
        yield from (f"{rng}.permutation({x})" for rng in at.named("rng"))
    if kind == "bool array":
        yield from (f"{x} & {name}" for name in at.named("bool array"))
    if kind == "bool" and is_whole:
        for name in (name for name, other in at.variables.items() if _has_length(other)):
            yield from (f"not len({name}) or {x}", f"len({name}) and {x}")
