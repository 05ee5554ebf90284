"""JUnit XML, as GitLab reads it. It ignores `properties`, so the points are in the text."""

import re
from xml.etree import ElementTree

from grader.core.course import Exercise
from grader.core.results import SubmissionResult

_NOT_XML = re.compile("[\ufffe\uffff]")


def junit(exercises: list[Exercise], submission: SubmissionResult) -> bytes:
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(root, "testsuite", name="grader", tests=str(len(exercises)))
    for exercise, result in zip(exercises, submission.exercises, strict=True):
        case = ElementTree.SubElement(
            suite, "testcase", classname=f"lecture_{exercise.lecture}", name=exercise.id
        )
        tag = {"passed": "system-out", "grader_error": "error"}.get(result.status, "failure")
        detail = ElementTree.SubElement(case, tag)
        detail.text = _NOT_XML.sub("?", result.feedback)
        if result.status != "passed":
            detail.set("message", result.status)
    for total, tag in (("failures", "failure"), ("errors", "error")):
        suite.set(total, str(len(suite.findall(f"*/{tag}"))))
    document: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return document
