"""When two wrong answers count as failing alike."""

import re

from grader.core.results import ExerciseResult


def unnamed_failure(result: ExerciseResult) -> tuple[str, ...] | None:
    """Equal for answers that fail alike, whatever their names. None if nothing was tried."""
    verdict, finding = result.verdict, result.verdict.finding
    if not result.needs_mending or result.status == "grader_error":
        return None
    if result.status == "failed" or finding is None:
        return result.status, verdict.signature
    if finding.label != "raised":
        return result.status, finding.label
    # Sizes and indices in a message depend on the call that was shown.
    return result.status, finding.values["kind"], re.sub(r"\d+", "0", finding.values["message"])
