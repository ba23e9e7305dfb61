"""The flags that say how to read a file of predictions, shared by `report` and `new`."""

from argparse import ArgumentParser


def add_column_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--sheet", metavar="NAME", help="the sheet to read, in a workbook")
    parser.add_argument("--label", metavar="COL", help="the column of true classes")
    parser.add_argument(
        "--score", metavar="COL", action="append", help="the column of scores; repeat to compare models"
    )
    parser.add_argument("--predicted", metavar="COL", help="the column of predicted classes")
    parser.add_argument("--positive", metavar="VALUE", help="the class to call positive")
    parser.add_argument("--threshold", metavar="T", help="flag scores at or above this")
