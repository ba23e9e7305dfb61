import io

import pytest
import xlsxwriter

from threshold_lab.predictions import choose, load, read_table


@pytest.fixture(scope="session")
def read():
    """All three stages at once."""

    def stages(data, **chosen):
        table = read_table(data)
        return load(table, choose(table, **chosen))

    return stages


@pytest.fixture(scope="session")
def workbook():
    """The bytes of a workbook. A tuple is a formula with its stored result."""

    def build(**sheets):
        stream = io.BytesIO()
        with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for down, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                    for across, cell in enumerate(row):
                        if isinstance(cell, tuple):
                            sheet.write_formula(down, across, cell[0], None, cell[1])
                        else:
                            sheet.write(down, across, cell)
        return stream.getvalue()

    return build
