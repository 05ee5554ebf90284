from grader.findings import Violation
from grader.verdicts.compare import close, shape


def at_most(returned, limit):
    if shape(returned) != [] or not isinstance(returned, int | float):
        raise Violation("not_a_number")
    if returned > limit and not close(returned, limit):
        raise Violation("above_largest", limit=limit)
