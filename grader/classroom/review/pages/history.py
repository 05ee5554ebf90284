"""Who decided what and when; undoing it; and bringing in an assistant's decisions."""

import io

from flask import Blueprint, request, send_file
from werkzeug import Response

from grader.classroom.decisions.store import decode_decisions, encode_decisions
from grader.classroom.file_names import file_name
from grader.classroom.review.pages.common import (
    decide,
    desk,
    go_to,
    one_page_of,
    page,
    still_there,
    uploaded,
)
from grader.core.templating import say

pages = Blueprint("history", __name__)


@pages.get("/history")
def show() -> str:
    made = [decision for decision in desk().decisions.by_id.values() if not decision.undoes]
    decisions, number, last = one_page_of(sorted(made, key=lambda d: d.at, reverse=True), 100)
    merged = request.args.get("merged", type=int)
    return page("history", decisions=decisions, number=number, last=last, merged=merged)


@pages.post("/undo/<identity>")
def undo(identity: str) -> Response:
    decision = still_there(desk().decisions.by_id.get(identity))
    return go_to(".show", desk().undo(say("review.undone", title=decision.title), decision))


@pages.post("/redo/<identity>")
def redo(identity: str) -> Response:
    decision = still_there(desk().decisions.by_id.get(identity))
    return go_to(".show", decide(decision.title, decision.changes))


@pages.get("/decisions")
def export() -> Response:
    data = encode_decisions(list(desk().decisions.by_id.values()))
    name = file_name(desk().name)
    return send_file(io.BytesIO(data), as_attachment=True, download_name=f"decisions-{name}.json")


@pages.post("/decisions")
def merge() -> Response:
    files = uploaded()
    decisions = [d for file in files for d in decode_decisions(file.read(), file.filename or "")]
    return go_to(".show", None, merged=desk().merge(decisions))
