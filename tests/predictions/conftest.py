import pytest

from threshold_lab.predictions import choose, load, read_table


@pytest.fixture(scope="session")
def read():
    """All three stages at once."""

    def stages(data, **chosen):
        table = read_table(data)
        return load(table, choose(table, **chosen))

    return stages
