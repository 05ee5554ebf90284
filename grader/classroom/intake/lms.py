"""The downloads of Moodle, Canvas and Blackboard. docs/instructor.md shows each layout."""

import contextlib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from datetime import datetime

from grader.classroom.intake.items import Item
from grader.classroom.intake.model import Entry, LayoutMatch
from grader.classroom.intake.names import student_number
from grader.core.files import decode
from grader.core.submission import Handin
from grader.core.text import shared_start

_MOODLE = re.compile(
    r"(?P<name>.*?)_(?P<id>\d+)_(?P<plugin>assignsubmission_[a-z0-9]+)(?P<end>_|$)(?P<file>.*)"
)
_CANVAS = re.compile(
    r"(?:(?P<anonymous_late>LATE_)?anon_(?P<code>[A-Za-z0-9]{5})|"
    r"(?P<name>\w+?(?:_20[0-3]\d{5,7})?)(?P<late>_LATE)?_(?P<id>\d+))_(?:(?P<attachment>\d+)_(?P<file>.+)|text\.html|link\.html)"
)
_BLACKBOARD = re.compile(
    r"(?P<head>.+?)_(?P<word>[^\W\d_]+)_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_BLACKBOARD_NAME = re.compile(r"[^:\n]{1,20}:\s*(?P<name>[^\n]{1,100}?)\s*\((?P<login>[^()\n]+)\)")

Matched = list[tuple[Item, re.Match[str]]]


def _sorted_out(
    items: list[Item], form: re.Pattern[str], key: Callable[[re.Match[str]], Hashable]
) -> tuple[list[Matched], list[Item]]:
    groups, rest = defaultdict(list), []
    for item in items:
        if match := form.fullmatch(item.name):
            groups[key(match)].append((item, match))
        else:
            rest.append(item)
    return list(groups.values()), rest


def _sources(group: Matched) -> tuple[str, ...]:
    return tuple(item.name for item, _ in group)


def moodle(items: list[Item]) -> LayoutMatch:
    groups, rest = _sorted_out(items, _MOODLE, lambda match: match["id"])
    entries = []
    for group in groups:
        item, match = min(group, key=lambda pair: pair[1]["plugin"] != "assignsubmission_file")
        name, number = match["name"], student_number(match["name"])
        # Moodle splits at underscores, and wants the participant id second.
        prefix = f"{name.replace('_', ' ')}_{match['id']}_{match['plugin']}{match['end']}"
        handin = Handin(
            f"{name}_{match['id']}",
            "moodle",
            _sources(group),
            name.replace(number, "").strip(" _-()[]"),
            number,
            lms_id=match["id"],
            return_prefix=f"{prefix}/" if item.is_folder else prefix,
        )
        entries.append(Entry(handin, [(item, match["file"]) for item, match in group]))
    return LayoutMatch(entries, rest)


def canvas(items: list[Item], known_ids: Collection[str]) -> LayoutMatch:
    groups, rest = _sorted_out(items, _CANVAS, lambda match: match["id"] or match["code"])
    is_proven = any(group[0][1]["id"] in known_ids for group in groups)
    if not is_proven and (len(rest) * 2 >= len(items) or not _is_canvas(groups)):
        return LayoutMatch([], items)
    entries = []
    for group in groups:
        match = group[0][1]
        name, lms_id = match["name"] or "anon", match["id"] or match["code"]
        number = student_number(name)
        handin = Handin(
            f"{name}_{lms_id}",
            "canvas",
            _sources(group),
            name.replace(number, "").strip("_"),
            number,
            lms_id=lms_id,
            marked_late=any(match["late"] or match["anonymous_late"] for _, match in group),
        )
        entries.append(Entry(handin, [(item, m["file"] or item.name) for item, m in group]))
    return LayoutMatch(entries, rest)


def _is_canvas(groups: list[Matched]) -> bool:
    """`hw_1_20271234_홍길동.py` has the same form, and would make the whole class one student."""
    matches = [match for group in groups for _, match in group]
    if any(item.is_folder for group in groups for item, _ in group):
        return False
    if any(len({match["name"] for _, match in group}) > 1 for group in groups):
        return False
    names = {match["name"] for match in matches}
    if None in names:
        return True
    if all(name.isdecimal() for name in names) or any(name != name.lower() for name in names):
        return False
    if all(len(m["attachment"] or "") in (1, 2) and student_number(m["id"]) for m in matches):
        return False
    if not all(re.fullmatch(r"(19|20)\d{6,8}", m["attachment"] or "") for m in matches):
        return True
    # Every attachment's id looks like a student number, so the rest must look like Canvas's.
    has_short_ids = all(len(match["id"]) <= 2 for match in matches)
    has_one_name = len(names) == 1 and len(matches) > 1
    return not (has_short_ids or has_one_name)


def blackboard(items: list[Item]) -> LayoutMatch:
    groups, rest = _sorted_out(items, _BLACKBOARD, lambda match: match["head"])
    # Without a record or the usual word, `hw_kim_2027-03-09-10-00-00_a.py` is someone's naming.
    if not any(not m["file"] or m["word"] in ("attempt", "시도") for g in groups for _, m in g):
        return LayoutMatch([], items)
    heads = [group[0][1]["head"] for group in groups]
    # The assignment's title and a user name may both hold underscores.
    title_length = shared_start(heads).rfind("_") + 1
    entries = []
    for head, group in zip(heads, groups):
        name, login = "", head[title_length:]
        for record in (item for item, match in group if not match["file"]):
            told = _BLACKBOARD_NAME.match(decode(record.head()).lstrip())
            if told and head.endswith(told["login"]):
                name, login = told["name"], told["login"]
        for time in sorted({match["time"] for _, match in group}):
            attempt = [(item, match) for item, match in group if match["time"] == time]
            handin = Handin(
                login, "blackboard", _sources(attempt), name, student_number(login), login
            )
            with contextlib.suppress(ValueError):
                handin.submitted_at = datetime.strptime(time, "%Y-%m-%d-%H-%M-%S")
            entries.append(Entry(handin, [(item, m["file"]) for item, m in attempt if m["file"]]))
    return LayoutMatch(entries, rest)
