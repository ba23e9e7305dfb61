"""Who uploaded a file, as a course platform writes it into the names in its zip of submissions."""

import re
from dataclasses import dataclass, field

_BLACKBOARD_ATTEMPT = r"_attempt_\d{4}(-\d\d){2,5}"
# Each matches the start of a folder's or a file's name.
_PATTERNS = {
    "Moodle": re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_"),
    "Brightspace": re.compile(r"(?P<id>\d+)-\d+ - (?P<name>.+?) - "),
    "Blackboard": re.compile(rf".+_(?P<id>(?P<name>[^_]+)){_BLACKBOARD_ATTEMPT}"),
    # A real upload's number is long. That keeps a name like "week_1_2_ann.json" from passing for an account.
    "Canvas": re.compile(r"(?P<name>[^\W_]+)_(LATE_|late_)?(?P<id>\d+)_\d{4,}_"),
}


@dataclass(frozen=True)
class Account:
    """`collection` is the zip or folder that holds the whole class's submissions to one assignment."""

    platform: str
    id: str
    name: str
    collection: str = field(compare=False)

    def __str__(self) -> str:
        return self.name if self.id in ("", self.name) else f"{self.name} ({self.id})"

    def is_someone_else(self, other: "Account") -> bool:
        """Moodle numbers a class afresh for each assignment. The other platforms' ids stay the same."""
        if self.platform != other.platform or self == other:
            return False
        if self.platform == "Moodle":
            return self.collection == other.collection or self.name != other.name
        return self.id != other.id


def account_of(path: str) -> Account | None:
    parts = path.split("/")
    for depth, part in enumerate(parts):
        for platform, pattern in _PATTERNS.items():
            if found := pattern.match(part):
                return Account(platform, found["id"] or "", found["name"], "/".join(parts[:depth]))
    return None


def is_receipt(path: str) -> bool:
    """Blackboard puts a text file about each submission beside it."""
    return re.search(rf"{_BLACKBOARD_ATTEMPT}\.txt$", path) is not None
