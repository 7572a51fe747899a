"""How well do models write a programming language? docs/api.md describes these functions."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from langtax.api import Program, grade, grade_many, load_results
    from langtax.errors import UserError
    from langtax.grades import Grade, Verdict

__version__ = "0.1.0"
__all__ = ["Grade", "Program", "UserError", "Verdict", "grade", "grade_many", "load_results"]


def __getattr__(name: str) -> Any:
    """The command line and the workers import this package too, and need none of the API."""
    if name not in __all__:
        raise AttributeError(f"module 'langtax' has no attribute {name!r}")
    from langtax import api

    return getattr(api, name)
