"""The instructor's table of students and their repositories' addresses."""

import re
from pathlib import Path

from grader.findings import UserError
from grader.gradebook.roster import NAME, STUDENT_ID
from grader.gradebook.tables import Columns, columns_named, read_tables
from grader.outputs.pages import file_names
from grader.repositories.git import is_local
from grader.repositories.record import Repository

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
        if url and (other := owners.setdefault(same_place(url), label)) != label:
            raise UserError("repositories.shared", **where, student=label, other=other)
        repositories[label] = Repository(label, url, "", number, name)
    if not repositories:
        raise UserError("gradebook.nobody", path=str(path))
    for label, name in file_names(repositories).items():
        repositories[label].file = f"{name}.zip"
    return list(repositories.values())
