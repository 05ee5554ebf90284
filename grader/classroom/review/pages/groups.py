"""Answers that fail alike: read one, and score them all."""

from flask import Blueprint, request
from werkzeug import Response

from grader.classroom.review.pages.common import desk, go_to, one_page_of, page, still_there
from grader.classroom.review.pages.scoring import hand_scores, set_score
from grader.classroom.review.pages.students import shown_answers
from grader.classroom.review.snapshot import Entry, Group
from grader.findings import UserError

pages = Blueprint("groups", __name__)


def _group(identity: str) -> Group:
    return still_there(next((g for g in desk().snapshot.groups if g.id == identity), None))


def _members(group: Group) -> list[Entry]:
    return [desk().snapshot.entries[place] for place in group.members]


def _scored(group: Group) -> int:
    return sum(group.exercise in entry.by_hand + entry.in_file for entry in _members(group))


@pages.get("/groups")
def overview() -> str:
    exercise = request.args.get("exercise", "")
    found = [group for group in desk().snapshot.groups if exercise in ("", group.exercise)]
    groups, number, last = one_page_of(found, 50)
    return page("groups", groups=groups, only=exercise, number=number, last=last, scored=_scored)


@pages.get("/groups/<identity>")
def show(identity: str) -> str:
    group = _group(identity)
    members = _members(group)
    [sample], number, last = one_page_of(members, 1)
    results = [result for result in sample.details().row.exercises if result.id == group.exercise]
    return page(
        "group",
        group=group,
        members=[(entry, hand_scores(entry, group.exercise)) for entry in members],
        sample=sample,
        answer=shown_answers(sample.attempt, results)[0],
        number=number,
        last=last,
    )


@pages.post("/groups/<identity>")
def score(identity: str) -> Response:
    group = _group(identity)
    members = {entry.id: entry for entry in _members(group)}
    chosen = [
        still_there(members.get(name)) for name in dict.fromkeys(request.form.getlist("member"))
    ]
    if not chosen:
        raise UserError("review.nobody_chosen")
    return go_to(".show", set_score(chosen, group.exercise, group.automatic), identity=identity)
