"""What a command's exit code means. 0 is success."""

from grader.core.verdict import Status

NOT_ALL_PASSED = 1
MISUSE = 2
GRADER_FAULT = 3
INTERRUPTED = 130


def exit_code(statuses: set[Status]) -> int:
    if "grader_error" in statuses:
        return GRADER_FAULT
    return 0 if statuses == {"passed"} else NOT_ALL_PASSED
