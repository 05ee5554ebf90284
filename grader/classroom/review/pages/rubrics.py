"""Changing a rubric, which rescores everyone who was marked by it."""

import secrets

from flask import Blueprint, request
from werkzeug import Response

from grader.classroom.decisions.model import Item
from grader.classroom.gradebook.overrides import parse_score
from grader.classroom.gradebook.rubric import Rubric
from grader.classroom.review.pages.common import decide, go_to, typed
from grader.classroom.review.pages.marking import current_share, rubric_of
from grader.core.templating import say
from grader.findings import UserError

pages = Blueprint("rubrics", __name__)


@pages.post("/rubric/<exercise>/<key>")
def save(exercise: str, key: str) -> Response:
    rubric = rubric_of(exercise)
    changed = [_edited(rubric, item) for item in rubric.lines.values() if _was_edited(item.key)]
    if typed("text:"):
        new = Item(exercise, f"added-{secrets.token_hex(4)}", typed("text:"), _share(rubric, ""))
        changed.append(new)
    decision = None
    if changed:
        items = [(item.text, rubric.points(item.share)) for item in changed]
        decision = decide(say("review.rubric_changed", exercise=exercise, items=items), changed)
    share = current_share().arguments
    return go_to("marking.show", decision, exercise=exercise, key=key, **share)


def _was_edited(key: str) -> bool:
    """Against what the form showed, so that one left open does not put old values back."""
    return any(_differs(f"{field}:{key}") for field in ("text", "points"))


def _differs(field: str) -> bool:
    return field in request.form and typed(field) != typed(f"was {field}")


def _edited(rubric: Rubric, item: Item) -> Item:
    # Points are shown rounded, so a third stays a third unless it is retyped.
    share = _share(rubric, item.key) if _differs(f"points:{item.key}") else item.share
    return Item(item.exercise, item.key, typed(f"text:{item.key}") or item.text, share)


def _share(rubric: Rubric, key: str) -> float:
    text, most = typed(f"points:{key}"), rubric.question.points
    points = parse_score(text.removeprefix("-"))
    if points is None or points > most:
        raise UserError("review.bad_item_points", most=most)
    return (-points if text.startswith("-") else points) / most
