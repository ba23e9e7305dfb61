"""How much a file may hold."""

from threshold_lab.errors import Refusal

MAX_BYTES = 100 * 1024 * 1024
MAX_ROWS = 2_000_000
MAX_COLUMNS = 5_000
MAX_CELLS = 50_000_000
MAX_CLASSES = 100
MAX_MODELS = 8


def check_bytes(size: int, what: str = "The file") -> None:
    if size > MAX_BYTES:
        raise Refusal(
            f"{what} is larger than the limit of {MAX_BYTES // 2**20} MB. "
            "Keep only the label and score columns, or a sample of the rows."
        )


def check_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise Refusal(f"The file has more than the limit of {MAX_ROWS:,} rows. Use a sample of them.")


def check_grid(lines: int, columns: int) -> None:
    """Refuse, before any cell is parsed, a grid that is too large even if half of its lines are blank."""
    check_rows(lines // 2 - 100)
    if columns > MAX_COLUMNS or lines * columns > MAX_CELLS:
        raise Refusal(
            f"The file spans {lines:,} rows by {columns:,} columns, past the limit of {MAX_COLUMNS:,} "
            f"columns or {MAX_CELLS:,} cells. Keep only the label and score columns."
        )
