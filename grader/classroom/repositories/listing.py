"""The instructor's table of students and their repositories' addresses."""

import re
from pathlib import Path

from grader.classroom.file_names import file_names
from grader.classroom.gradebook.roster import NAME, STUDENT_ID
from grader.classroom.gradebook.tables import Columns, columns_named, read_tables
from grader.classroom.intake.collection import Repository
from grader.classroom.repositories.git import is_local
from grader.findings import UserError

_COLUMNS = {
    "url": ("저장소", "저장소주소", "repository", "repo", "url", "giturl", "주소"),
    "id": (*STUDENT_ID, "id"),
    "name": (*NAME, "학생", "student"),
}


def _find_columns(headings: list[str]) -> Columns | None:
    columns = columns_named(_COLUMNS, headings)
    return columns if "url" in columns and len(columns) > 1 else None


def same_place(url: str) -> str:
    place = re.sub(r"^\w+://|^[^/]*@", "", re.sub(r"^\w+://[^/]*@", "", url))
    return place.replace(":", "/").rstrip("/").removesuffix(".git").casefold()


def read_repositories(path: Path) -> list[Repository]:
    tables = read_tables(path, _find_columns, "repositories.no_header")
    repositories: dict[str, Repository] = {}
    owners: dict[str, str] = {}
    for row in (row for table in tables for row in table.rows):
        number, name, url = row.identifier("id"), row["name"], row["url"]
        where = {"path": str(path), "line": row.line}
        label = "_".join(filter(None, (number, name)))
        if not re.search(r"\w", label + url):
            continue
        # An address is kept in the record, and shown in feedback.
        if re.match(r"(?i)https?://[^/]*@|\w+://[^/]*:[^/]*@", url):
            raise UserError("repositories.password_in_url", **where)
        if not label or label in repositories:
            raise UserError("repositories.whose", **where, student=label)
        if re.match(r"(www\.)?(github|gitlab)\.com/", url):
            url = f"https://{url}"
        elif url and is_local(url) and not url.startswith("file:"):
            url = str((path.parent / url).resolve())
        if url and same_place(url) in owners:
            other = owners[same_place(url)]
            raise UserError("repositories.shared", **where, student=label, other=other)
        owners[same_place(url)] = label
        repositories[label] = Repository(label, url, "", number, name)
    if not repositories:
        raise UserError("gradebook.nobody", path=str(path))
    for label, name in file_names(repositories).items():
        repositories[label].file = f"{name}.zip"
    return list(repositories.values())
