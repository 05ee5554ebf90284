"""What the site's Web Worker runs: an image of the kit's engine and course."""

import gzip
import io
import zipfile
from importlib.util import find_spec
from pathlib import Path

from grader.core.course import Course, Exercise
from grader.core.files import Files, files_under
from grader.core.locations import TEMPLATES
from grader.core.progress import ProgressBar
from grader.engine.isolation.packages import files_needed_by
from grader.engine.isolation.wasm import downloads
from grader.engine.isolation.wasm.contents import COURSE, allowed_packages, plain_python
from grader.engine.isolation.wasm.image import PACKAGES, image
from grader.engine.isolation.wasm.integers import require_32_bits
from grader.engine.packs.store import PackStore

_ENGINE_NEEDS = ("bs4", "jinja2", "platformdirs")
# All that the engine uses of IPython, which would be larger than the rest together.
_OF_IPYTHON = ("core/inputtransformer2.py", "utils/tokenutil.py")
_FOR_DENO = ("sandbox.js", "snapshot.js", "preparation.py")
# Web hosts compress scripts and WebAssembly, but no file of a kind that they do not know.
_COMPRESSED = ("files.bin", "snapshot.bin", "index.json")
_PREPARATION = f"""
import sys
sys.path.append({PACKAGES!r})
from grader.student.site import Site
site = Site({COURSE!r})
"""


def runtime_files(
    course: Course, exercises: list[Exercise], kit: Files, progress: ProgressBar
) -> Files:
    own = [name for exercise in exercises for name in course.packages(exercise)]
    packages = sorted({*own, *course.settings.allowed_imports})
    files = allowed_packages(course, packages) | _installed(kit) | _libraries(course)
    practice = PackStore(course, course.settings.practice_seed)
    course.mount()
    for exercise in exercises:
        require_32_bits(practice.get(exercise.id))
    made = files_under(image(downloads.runtime(progress), files, _PREPARATION, progress))
    for name in _COMPRESSED:
        made[name] = gzip.compress(made[name], compresslevel=6, mtime=0)
    made["LICENSES"] = (TEMPLATES / "site" / "LICENSES").read_bytes()
    return {name: data for name, data in made.items() if name not in _FOR_DENO}


def _installed(kit: Files) -> Files:
    """The kit's two wheels, unpacked."""
    files = {}
    for wheel in (name for name in kit if name.startswith("wheels/")):
        with zipfile.ZipFile(io.BytesIO(kit[wheel])) as archive:
            for name in archive.namelist():
                top, _, rest = name.partition("/")
                if top == "grader":
                    files[f"{PACKAGES}/{name}"] = archive.read(name)
                elif rest.startswith(("exercises/", "packs/")):
                    files[f"{COURSE}/{rest}"] = archive.read(name)
    return files


def _libraries(course: Course) -> Files:
    spec = find_spec("IPython")
    assert spec and spec.origin
    home = Path(spec.origin).parent
    ipython = {f"{PACKAGES}/IPython/{name}": (home / name).read_bytes() for name in _OF_IPYTHON}
    return plain_python(files_needed_by(_ENGINE_NEEDS, course.root)) | ipython
