"""Lets through only what comes from our own page, in the browser of whoever has the link."""

import hmac
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from grader.core.templating import say


def guarded(application: WSGIApplication, token: str) -> WSGIApplication:
    """The token starts the path. A cookie would also go to every other port of this computer."""

    def guard(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        given, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        if hmac.compare_digest(given.encode(), token.encode()) and _is_from_here(environ):
            environ["SCRIPT_NAME"], environ["PATH_INFO"] = f"/{token}", slash + rest
            return application(environ, start_response)
        start_response("403 Forbidden", [("Content-Type", "text/plain; charset=utf-8")])
        return [say("review.forbidden").encode()]

    return guard


def _is_from_here(environ: WSGIEnvironment) -> bool:
    host = environ.get("HTTP_HOST", "")
    # Any port, since `ssh -L` may change it. A name that was rebound to us is not one of these.
    if host.partition(":")[0] not in ("127.0.0.1", "localhost"):
        return False
    origin, own = environ.get("HTTP_ORIGIN"), f"http://{host}"
    return origin == own or (origin is None and environ["REQUEST_METHOD"] in ("GET", "HEAD"))
