"""Serves the desk on this computer alone, until it is stopped."""

import logging
import secrets
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from grader.classroom.decisions.store import MOST_MB
from grader.classroom.review.desk import Desk
from grader.classroom.review.guard import guarded
from grader.classroom.review.keeper import Keeper
from grader.classroom.review.pages import files, groups, history, inbox, marking, rubrics, students
from grader.classroom.review.pages.common import page
from grader.core.locations import TEMPLATES
from grader.core.templating import say, say_error
from grader.findings import UserError

_POLICY = (
    "default-src 'none'; style-src 'self' 'unsafe-inline'; script-src 'self'; connect-src 'self';"
    " form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Cache-Control": "no-store",
    # With no-referrer, a browser would send our own forms without their origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(
    out: Path, name: str, keeper: Keeper, port: int, when_ready: Callable[[str], None]
) -> None:
    token = secrets.token_urlsafe(24)
    application = guarded(make_application(Desk(out, name, keeper)), token)
    # With one thread a page's own requests queue, which is no news.
    logging.getLogger("waitress.queue").disabled = True
    try:
        server = create_server(
            application,
            host="127.0.0.1",
            port=port,
            threads=1,
            max_request_body_size=2 * MOST_MB * 2**20,
        )
    except (OSError, OverflowError) as error:
        raise UserError("review.port_in_use", port=port) from error
    when_ready(f"http://127.0.0.1:{vars(server)['effective_port']}/{token}/")
    server.run()


def make_application(desk: Desk) -> Flask:
    static = TEMPLATES / "review" / "static"
    application = Flask(__name__, static_folder=static)
    application.extensions["desk"] = desk
    application.config.update(MAX_CONTENT_LENGTH=MOST_MB * 2**20, MAX_FORM_MEMORY_SIZE=2**22)
    for module in (inbox, students, groups, marking, rubrics, history, files):
        application.register_blueprint(module.pages)
    application.before_request(desk.refresh)
    application.after_request(_with_headers)
    application.register_error_handler(UserError, _refusal)
    application.register_error_handler(HTTPException, _http_error)
    application.register_error_handler(OSError, _file_error)
    return application


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # The static report carries its own policy, which names its script.
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    return response


def _refusal(error: UserError) -> tuple[str, int]:
    return _error_page(say_error(error)), 400


def _http_error(error: HTTPException) -> tuple[str, int]:
    label = {413: "too_large", 500: "fault"}.get(error.code or 500, "not_found")
    return _error_page(say(f"review.{label}", limit=MOST_MB)), error.code or 500


def _file_error(error: OSError) -> tuple[str, int]:
    return _error_page(say("errors.file", path=str(error.filename or ""), errno=error.errno)), 500


def _error_page(sentence: str) -> str:
    return page("error", sentence=sentence, was_a_save=request.method == "POST")
