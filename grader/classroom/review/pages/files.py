"""The output folder's own files: the upload, the static report, and answers to compare with."""

from collections import Counter
from pathlib import PurePath

from flask import Blueprint, abort, send_from_directory
from werkzeug import Response

from grader.classroom.batch.folder import KNOWN
from grader.classroom.file_names import file_name
from grader.classroom.review.applying import DOWNLOADS
from grader.classroom.review.pages.common import desk, go_to, page, uploaded
from grader.classroom.review.pages.inbox import open_questions
from grader.core.files import digest, write_durably
from grader.findings import UserError

pages = Blueprint("files", __name__)


@pages.get("/upload")
def upload() -> str:
    states = Counter(entry.state for entry in desk().snapshot.entries)
    return page("upload", states=states, open_count=len(open_questions()))


@pages.get("/download/<name>")
def download(name: str) -> Response:
    if name not in DOWNLOADS:
        abort(404)
    if not desk().is_applied:
        raise UserError("review.still_applying")
    return send_from_directory(desk().out, name, as_attachment=True)


@pages.get("/report/index.html")
@pages.get("/report/<any(feedback, code):folder>/<name>.html")
def report(folder: str = "", name: str = "index") -> Response:
    response = send_from_directory(desk().out / folder, f"{name}.html")
    response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    return response


@pages.get("/copies")
def copies() -> str:
    folder = desk().out / KNOWN
    names = sorted(path.name for path in folder.glob("[!.]*"))
    return page("copies", names=names, folder=str(folder))


@pages.post("/copies")
def add_known() -> Response:
    files = uploaded()
    folder = desk().out / KNOWN
    folder.mkdir(exist_ok=True)
    for file in files:
        data, given = file.read(), PurePath(file.filename or "")
        if given.suffix.lower() not in (".py", ".ipynb", ".zip"):
            raise UserError("review.not_code", name=given.name)
        stem = file_name(given.stem)
        path = folder / f"{stem}{given.suffix.lower()}"
        write_durably(path.with_stem(f"{stem}-{digest(data)[:6]}") if path.exists() else path, data)
    desk().keeper.nudge()
    return go_to(".copies", None)
