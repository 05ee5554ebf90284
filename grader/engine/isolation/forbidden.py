"""Stands in for a package that the course does not allow, whether or not it is installed.

Importing one is harmless, and so is plotting with it outside the functions. An answer that
computes with it is refused by name.
"""

from collections.abc import Callable
from typing import Any, NoReturn


class ForbiddenImport(ModuleNotFoundError):
    """Its message is the package's name."""


class Forbidden:
    def __init__(self, package: str, is_loading: Callable[[], bool]) -> None:
        self._package, self._is_loading = package, is_loading

    def __getattr__(self, name: str) -> "Forbidden":
        if name in ("__all__", "__mro_entries__") or name.startswith("__array"):
            self._refuse()
        if name.startswith("__") and name != "__version__":
            raise AttributeError(name)
        return Forbidden(self._package, self._is_loading)

    def __instancecheck__(self, _: object) -> bool:
        return False

    def __exit__(self, *_: object) -> None:
        pass

    def _refuse(self, *_: object) -> NoReturn:
        raise ForbiddenImport(self._package)

    def _ignore_while_loading(self, *_: object, **__: object) -> Any:
        return self if self._is_loading() else self._refuse()

    __call__ = __enter__ = __getitem__ = __setitem__ = _ignore_while_loading


_OPERATORS = ("add", "sub", "mul", "matmul", "truediv", "floordiv", "mod", "pow", "and", "or")
_OTHER_USES = ("iter", "len", "bool", "int", "float", "index", "neg", "abs", "lt", "le", "gt", "ge")
for _use in (*_OPERATORS, *(f"r{name}" for name in _OPERATORS), *_OTHER_USES):
    setattr(Forbidden, f"__{_use}__", Forbidden._refuse)
