"""What all pages share."""

from collections.abc import Sequence
from typing import Any

from flask import current_app, redirect, request, url_for
from werkzeug import Response
from werkzeug.datastructures import FileStorage

from grader.classroom.decisions.model import Change, Decision, Subject
from grader.classroom.review.desk import Desk
from grader.core.templating import render
from grader.engine.reading import nfc
from grader.findings import UserError

MOST_CHARACTERS = 2000


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found


def page(name: str, /, **values: Any) -> str:
    saved = desk().decisions.by_id.get(request.args.get("saved", ""))
    shared = {"desk": desk(), "snapshot": desk().snapshot, "course": desk().course}
    here = {"url_for": url_for, "section": request.blueprint, "endpoint_here": request.endpoint}
    return render(
        f"review/{name}.html.j2",
        saved=saved,
        is_live=request.method == "GET",
        **shared,
        **here,
        **values,
    )


def still_there[T](found: T | None) -> T:
    """What a page showed may be gone after a regrade. Then nothing is decided about it."""
    if found is None:
        raise UserError("review.moved_on")
    return found


def typed(field: str) -> str:
    text = request.form.get(field, "")
    if len(text) > MOST_CHARACTERS:
        raise UserError("review.too_long", limit=MOST_CHARACTERS)
    return nfc(text).strip()


def uploaded() -> list[FileStorage]:
    files = [file for file in request.files.getlist("file") if file.filename]
    if not files:
        raise UserError("review.no_file")
    return files


def decide(title: str, changes: Sequence[Change], also: Sequence[Subject] = ()) -> Decision:
    return desk().decide(title, changes, request.form.get("seen", 0, type=int), also)


def go_to(endpoint: str, saved: Decision | None, **values: Any) -> Response:
    return redirect(url_for(endpoint, saved=saved.id if saved else None, **values), 303)


def one_page_of[T](items: list[T], size: int) -> tuple[list[T], int, int]:
    """The items, this page's number, and the last one's."""
    last = max(1, -(-len(items) // size))
    number = min(max(request.args.get("page", 1, type=int), 1), last)
    return items[(number - 1) * size : number * size], number, last
