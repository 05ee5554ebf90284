"""solutions/ID/written.toml: the model answer to an exercise's `why`, and how to mark one."""

from typing import Annotated

from msgspec import Meta, Struct

from grader.core.course import Course
from grader.core.settings_files import read_toml
from grader.findings import UserError

FILE = "written.toml"


class Criterion(Struct, forbid_unknown_fields=True):
    text: str
    weight: Annotated[float, Meta(gt=0, le=1000)] = 1


class ModelAnswer(Struct, forbid_unknown_fields=True):
    answer: str
    # Marks are stored by these keys, so the sentences can be reworded.
    rubric: Annotated[dict[str, Criterion], Meta(min_length=1)]


def read_model_answer(course: Course, exercise_id: str) -> ModelAnswer:
    path = course.secret / exercise_id / FILE
    if not path.is_file():
        raise UserError("review.no_rubric", path=str(path))
    return read_toml(path, ModelAnswer)
