"""What happened when a student's function was called on one case."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from .exercise import Case


def _is_nan(value: Any) -> bool:
    return isinstance(value, float) and bool(np.isnan(value))


@dataclass
class Trial:
    """`returned` is the function's own result. If that `is_readable`, `got` has it in `expected`'s form."""

    case: Case
    expected: Any
    returned: Any = None
    error: BaseException | None = None
    got: Any = None
    is_readable: bool = False
    passed: bool = False

    @property
    def is_undefined(self) -> bool:
        return _is_nan(self.expected)

    @property
    def was_interrupted(self) -> bool:
        return isinstance(self.error, KeyboardInterrupt)

    @property
    def crashed_on_undefined(self) -> bool:
        """It divided by zero, or computed with the None that an earlier exercise may give for 0 ÷ 0."""
        used_none = isinstance(self.error, TypeError) and "'NoneType'" in str(self.error)
        return used_none or isinstance(self.error, ZeroDivisionError)

    @property
    def is_ordinary(self) -> bool:
        return self.is_readable and not (self.is_undefined or _is_nan(self.got))
