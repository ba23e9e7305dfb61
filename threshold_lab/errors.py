"""The one kind of error that users are meant to read."""


class Refusal(Exception):
    """Something the user gave cannot be used. The message is plain text that says why and how to mend it."""
