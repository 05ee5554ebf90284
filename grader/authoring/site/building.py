"""`grader release --site`: the site's files, made of the kit's own."""

from pathlib import Path

from grader.authoring.kit.leaks import refuse_leaks
from grader.authoring.site.editor import editor_files
from grader.authoring.site.page import page
from grader.authoring.site.runtime import runtime_files
from grader.core.course import Course, Exercise
from grader.core.files import Files, files_under
from grader.core.locations import TEMPLATES
from grader.core.progress import ProgressBar
from grader.core.templating import render
from grader.engine.isolation.wasm.folders import version_of

FOLDER = "site"
_OFFLINE = "offline.js"


def has_a_site(kit: Path) -> bool:
    return any((kit / FOLDER).glob("runtime-*/snapshot.bin"))


def site_files(
    course: Course, exercises: list[Exercise], kit: Files, progress: ProgressBar
) -> Files:
    """`kit` must have passed the leak check, since the runtime is made of it."""
    runtime = runtime_files(course, exercises, kit, progress)
    editor, imports = editor_files(progress)
    # A snapshot fits only its own files, so no cache may mix two versions of them.
    runtime_folder = f"runtime-{version_of(runtime)[:10]}"
    own = files_under(TEMPLATES / "site" / "static")
    own["index.html"] = page(course, exercises, kit, imports, runtime_folder)
    own["feedback.css"] = (TEMPLATES / "pages" / "feedback.css").read_bytes()
    refuse_leaks(course, own)
    files = own | editor | {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    kept = ["./", *(name for name in files if name != "index.html")]
    version = version_of(files)[:10]
    files[_OFFLINE] = render("site/offline.js.j2", files=kept, version=version).encode()
    return {f"{FOLDER}/{name}": data for name, data in files.items()}
