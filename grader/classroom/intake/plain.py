"""Folders, files and zips named by people: `kim`, `20271234_홍길동 (1).zip`, or by a pattern."""

from collections import defaultdict

from grader.classroom.intake.items import Item
from grader.classroom.intake.model import Entry, LayoutMatch
from grader.classroom.intake.names import (
    compile_pattern,
    is_surely_a_students,
    name_words,
    person_name,
    student_number,
    without_copy_mark,
)
from grader.core.submission import Handin
from grader.findings import Finding, UserError

# The instructor's own files, unless a student number is in the name.
_PAPERWORK = {".csv", ".tsv", ".xlsx", ".xls", ".toml", ".json", ".yml", ".yaml", ".md", ".ini"}


def by_pattern(items: list[Item], pattern: str) -> LayoutMatch:
    form = compile_pattern(pattern)
    groups: dict[tuple[str, str], list[Item]] = defaultdict(list)
    rest = []
    for item in items:
        stem = without_copy_mark(item.stem)[0]
        if match := form.fullmatch(stem[:200]) or form.fullmatch(item.name[:200]):
            fields = match.groupdict()
            groups[fields.get("id", ""), fields.get("name", "").strip()].append(item)
        else:
            rest.append(item)
    if not groups:
        examples = [item.name for item in items[:3]]
        raise UserError("intake.pattern_fits_nothing", pattern=pattern, examples=examples)
    entries = []
    for (number, name), group in groups.items():
        if number:
            entries.append(_entry("_".join(filter(None, (number, name))), number, name, group))
        else:
            entries += [_entry(stem, "", name, same) for stem, same in _by_stem(group).items()]
    return LayoutMatch(entries, rest)


def plain(items: list[Item]) -> LayoutMatch:
    """Items are one student's only if they have one stem, or one student number and one name."""
    rest = [i for i in items if i.suffix in _PAPERWORK and not student_number(i.stem)]
    paperwork = set(rest)
    stems = _by_stem([item for item in items if item not in paperwork])
    people: dict[tuple[str, str], list[str]] = defaultdict(list)
    for stem in stems:
        number, name = student_number(stem), " ".join(sorted(set(name_words(stem))))
        # With no name to confirm it, a shared number may be a date or a course code.
        people[(number, name) if number and name else ("", stem)].append(stem)
    names = {name for number, name in people if number}
    entries = []
    for first, *others in people.values():
        number, name = student_number(first), person_name(first)
        if others and len(names) == 1 and not is_surely_a_students(number):
            # What every file has in common is a date and a title, not a person.
            entries += [_entry(stem, "", "", stems[stem]) for stem in (first, *others)]
            continue
        label = f"{number}_{name}" if others else first
        entries.append(_entry(label, number, name, [i for s in (first, *others) for i in stems[s]]))
    return LayoutMatch(entries, rest)


def _by_stem(items: list[Item]) -> dict[str, list[Item]]:
    """`kim (1)` may be a namesake of `kim`; with a student number it is a second download."""
    stems = defaultdict(list)
    for item in items:
        stem = without_copy_mark(item.stem)[0] if student_number(item.stem) else item.stem
        stems[stem].append(item)
    return stems


def _entry(label: str, number: str, name: str, items: list[Item]) -> Entry:
    copies = defaultdict(list)
    for item in sorted(items, key=lambda item: without_copy_mark(item.stem)[1]):
        copies[without_copy_mark(item.stem)[0], item.suffix].append(item)
    current, notes = [], []
    for *older, newest in copies.values():
        current += [item for item in older if item.name == newest.name] + [newest]
        replaced = [item.name for item in older if item.name != newest.name]
        notes += [Finding("superseded", {"file": file, "by": newest.name}) for file in replaced]
    handin = Handin(label, "plain", tuple(item.name for item in items), name, number)
    is_lone_folder = len(current) == 1 and current[0].is_folder
    return Entry(handin, [(item, "" if is_lone_folder else item.name) for item in current], notes)
