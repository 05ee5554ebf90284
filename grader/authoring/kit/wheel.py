"""Writes a wheel from files in memory, so that a release needs no build tools."""

import base64
import csv
import hashlib
import io
from dataclasses import dataclass

from grader.core.files import Files, zipped


@dataclass
class Wheel:
    name: str
    version: str
    files: Files
    requirements: list[str]
    entry_points: bytes = b""
    comment: bytes = b""

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}-py3-none-any.whl"

    def content(self) -> bytes:
        info = f"{self.name}-{self.version}.dist-info"
        headers = [
            "Metadata-Version: 2.1",
            f"Name: {self.name}",
            f"Version: {self.version}",
            # Older than the grader's own, since students cannot choose Colab's Python.
            "Requires-Python: >=3.13",
            *(f"Requires-Dist: {requirement}" for requirement in self.requirements),
        ]
        files = self.files | {
            f"{info}/METADATA": "\n".join([*headers, ""]).encode(),
            f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        if self.entry_points:
            files[f"{info}/entry_points.txt"] = self.entry_points
        rows = [(name, f"sha256={_hash(data)}", len(data)) for name, data in files.items()]
        record = io.StringIO()
        csv.writer(record).writerows([*rows, (f"{info}/RECORD", "", "")])
        files[f"{info}/RECORD"] = record.getvalue().encode()
        return zipped(files.items(), self.comment)


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
