import pytest

from threshold_lab.predictions import Ambiguous, choose, load, read_table


@pytest.fixture(scope="session")
def read():
    """All three stages at once."""

    def stages(data, **chosen):
        table = read_table(data)
        return load(table, choose(table, **chosen))

    return stages


@pytest.fixture(scope="session")
def agree(read):
    """As `read`, for a user who accepts whatever is suggested. The suggestion must leave nothing open."""

    def stages(data, **chosen):
        try:
            return read(data, **chosen)
        except Ambiguous as asked:
            return read(data, **asked.suggestion | chosen)

    return stages
