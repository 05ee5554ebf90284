"""What the engine has to say, as labels and values. The sentences are in templates/messages."""

from typing import Any

from msgspec import Struct


class Finding(Struct, omit_defaults=True):
    label: str
    values: dict[str, Any] = {}


class LabelledError(Exception):
    def __init__(self, label: str, /, **values: Any) -> None:
        super().__init__(label)
        self.finding = Finding(label, values)


class UserError(LabelledError):
    """Something that the person running the command can mend; a label of errors.toml."""


class Violation(LabelledError):
    """Raised by a rule: the returned value breaks it."""


class Doubt(Exception):
    """Raised by a rule on repeated calls: suspicious but not proven, so draw more."""
