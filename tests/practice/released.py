"""A problem in one line, for comparing with what a released seed gave."""

import hashlib
import json

# What a learner reads off each kind of picture.
_SHOWN = ("caption", "head", "rows", "figures", "lanes", "points")


def one_line(problem):
    """Its name, its idea, its key, and a digest of all that is asked."""
    task, picture = problem["task"], problem["picture"] or {}
    options = task.get("options", [])
    asked = [problem["title"], problem["story"], task["question"], [option["text"] for option in options]]
    asked += [picture[part] for part in _SHOWN if part in picture]
    key = [field["shown"] for field in task.get("fields", [])] or [o["text"] for o in options if o["correct"]]
    digest = hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:8]
    return f"{problem['name']} | {problem['idea']} | {'; '.join(key)} | {digest}"
