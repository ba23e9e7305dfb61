"""The flags that say how to read a file of predictions, shared by `report` and `new`."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace

from threshold_lab import predictions as reader

from .confirm import confirmed


def add_column_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--sheet", metavar="NAME", help="the sheet to read, in a workbook")
    add("--header-row", metavar="N", type=int, help="the row of column names; 0 if there is none")
    add("--encoding", metavar="NAME", help="the text's encoding, such as cp1250 or shift_jis")
    add("--label", metavar="COL", help="the column of true classes")
    add("--score", metavar="COL", action="append", help="the column of scores; repeat to compare models")
    add("--predicted", metavar="COL", help="the column of predicted classes")
    add("--confidence", action=BooleanOptionalAction, help="scores are the confidence in the predicted class")
    add("--logits", action=BooleanOptionalAction, help="each class's score counts against the others'")
    add("--lower-is-positive", action=BooleanOptionalAction, help="flag scores at or below the threshold")
    add("--positive", metavar="VALUE", action="append", help="the class to call positive; repeat for several")
    add("--leave-out", metavar="VALUE", action="append", help="a true class whose cases to leave out")
    add("--keep", metavar="VALUE", action="append", help="a label such as NA to keep as a class of its own")
    add("--threshold", metavar="T", help="flag scores at or above this")


def chosen_columns(arguments: Namespace, **more: object) -> tuple[reader.Table, reader.Choice]:
    """The file that the flags name, and its columns as they or the user choose them.

    ``more`` are further arguments for `choose`.
    """
    table = reader.read_file(
        arguments.file, sheet=arguments.sheet, header_row=arguments.header_row, encoding=arguments.encoding
    )
    flags = (
        "label",
        "predicted",
        "positive",
        "leave_out",
        "keep",
        "confidence",
        "logits",
        "lower_is_positive",
    )
    given = {flag: getattr(arguments, flag) for flag in flags} | {"scores": arguments.score} | more
    return table, confirmed(table, given, arguments.words)
