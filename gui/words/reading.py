"""Sentences for why a table cannot be read, what is left out of it and what is in doubt, and the names of encodings."""

from enum import Enum

from gui.words.language import tr
from model.data.points import PointsCause
from model.data.suspicions import SuspicionCause
from model.opening import RemarkCause
from model.reading.causes import ReadCause


def encoding_names() -> dict[str, str]:
    return {
        "cp1252": tr("Western European"),
        "cp1250": tr("Central European"),
        "cp1251": tr("Cyrillic"),
        "cp1253": tr("Greek"),
        "cp1254": tr("Turkish"),
        "gb18030": tr("Simplified Chinese"),
        "cp950": tr("Traditional Chinese"),
        "cp932": tr("Japanese"),
        "cp949": tr("Korean"),
        "mac_roman": "Mac Roman",
    }


def reading_sentences() -> dict[Enum, str]:
    return {
        ReadCause.NOT_FOUND: tr("There is no file “{path}”."),
        ReadCause.FOLDER: tr("“{path}” is a folder. Choose a file inside it."),
        ReadCause.NO_PERMISSION: tr("Permission to read “{path}” is denied, or another program has locked it."),
        ReadCause.UNREADABLE: tr("“{path}” cannot be read: {reason}."),
        ReadCause.NOT_TEXT: tr("This is not a text table. Save it as CSV in UTF-8, or as an .xlsx workbook."),
        ReadCause.DAMAGED_WORKBOOK: tr(
            "The workbook is damaged, has a password, or is not really a workbook. Save it again, or as CSV."
        ),
        ReadCause.WRONG_ENCODING: tr("The file cannot be read in the encoding “{encoding}”. Choose another one."),
        ReadCause.UNSAVED_FORMULA: tr(
            "The formulas in this workbook, such as the one in {cell}, have no saved values. "
            "Open it in a spreadsheet program and save it again."
        ),
        ReadCause.DAMAGED_MATRICES: tr("The .mat file is damaged. Save it again, or get a new copy."),
        ReadCause.NO_MATRICES: tr(
            "A .mat file must hold a matrix X and a vector y, with one number in y for each row of X. "
            "In MATLAB or Octave, write it with: save -v7 data.mat X y"
        ),
        ReadCause.SPARSE: tr(
            "This file is in the sparse {format} format. Save it as CSV, with every value written out."
        ),
        ReadCause.TOO_LARGE: tr("The table is larger than the limit of {limit} MB. Keep fewer rows or columns."),
        ReadCause.TOO_MANY_ROWS: tr("The table has more than the limit of {limit:,} rows. Keep a sample of them."),
        ReadCause.TOO_MANY_COLUMNS: tr(
            "The table is wider than the limit of {limit:,} columns. Keep fewer, with one row to a line."
        ),
        ReadCause.EMPTY: tr("The table is empty: it has no rows of data."),
        ReadCause.ONE_COLUMN: tr(
            "Only one column was found. Give at least two, separated by commas, semicolons, tabs or spaces."
        ),
        ReadCause.OPEN_QUOTE: tr("Line {line} opens a quotation mark that is not closed. Close or remove it."),
        ReadCause.LONG_ROW: tr(
            "Line {line} has {count} cells, but the table has {expected} columns. "
            "Name every column, and put quotes round any value that contains the separator."
        ),
        ReadCause.UNKNOWN_COLUMN: tr(
            "There is no column “{column}”. Give a number from 1 to {count}, or one of: {known}."
        ),
        ReadCause.AMBIGUOUS_COLUMN: tr("Several columns are called “{column}”. Give the column's number instead."),
        ReadCause.TOO_MANY_NAMES: tr("There are {count} names, but the table has {expected} columns."),
        ReadCause.SAME_COLUMN: tr("Column “{column}” is chosen twice. Choose a different one for each role."),
        ReadCause.NO_INPUT: tr(
            "No column is chosen as an input. Identifiers, dates and constants are used only if you choose them."
        ),
        ReadCause.TOO_MANY_INPUTS: tr(
            "There are {count:,} inputs, and the limit is {limit}. Choose fewer, or use principal components."
        ),
        ReadCause.OTHER_COLUMNS: tr(
            "The second table needs the same {count} columns as the training data. It does not have: {columns}."
        ),
        ReadCause.TEST_OF_COMPONENTS: tr(
            "A second table cannot be scored on principal components. Use the columns themselves as inputs."
        ),
        ReadCause.PCA_NEEDS_TWO: tr("Principal components need two or more columns of numbers besides the target."),
        ReadCause.NO_ROWS_LEFT: tr("No row can be used with these columns. {reason}"),
        ReadCause.WRONG_CELL: tr("Line {line}: {reason} Correct the cell, or empty it."),
        ReadCause.TEXT_COLUMN: tr(
            "Column “{column}” holds text, such as “{value}” on line {line}, but a regression target or a "
            "principal component needs numbers. Choose another column."
        ),
        ReadCause.TOO_MANY_CLASSES: tr(
            "Column “{column}” has {count:,} different values, and the limit is {limit} classes. "
            "Choose another target, or regression."
        ),
        ReadCause.TOO_MANY_LEVELS: tr(
            "Column “{column}” has {count:,} different values, and the limit is {limit} categories. "
            "Choose another column."
        ),
        ReadCause.TOO_MANY_COUNTED: tr("The counts add up to more than the limit of {limit:,} points."),
        PointsCause.NOT_TWO_CLASSES: tr("Class 1 can be chosen only of two classes, which “{column}” does not hold."),
        PointsCause.UNKNOWN_POSITIVE: tr("There is no class “{value}”. The classes are “{first}” and “{second}”."),
        ReadCause.TITLE: tr("A title or a note above the table."),
        ReadCause.COMMENT: tr("A comment."),
        ReadCause.SUMMARY: tr("A summary of other rows, such as a total."),
        ReadCause.REPEATED_HEADER: tr("The header again."),
        ReadCause.SHORT_ROW: tr("Too few cells, and nothing shows which one is missing."),
        ReadCause.NO_VALUE: tr("Column “{column}” has no value."),
        ReadCause.NOT_A_NUMBER: tr("“{value}” in column “{column}” is not a number."),
        ReadCause.MIXED_PERCENT: tr(
            "“{value}” may be in another unit than the rest of “{column}”. Write % in all of its cells or in none."
        ),
        ReadCause.VALUE_TOO_LARGE: tr("“{value}” in “{column}” is too large."),
        ReadCause.NOT_A_COUNT: tr("“{value}” in “{column}” is not a count, which is a whole number from 0."),
        ReadCause.ABOVE_TRIALS: tr("“{value}” in “{column}” is more than the trials."),
        ReadCause.ZERO_COUNT: tr("The count in “{column}” is 0."),
        ReadCause.OTHER_TARGET: tr("“{column}” could also be the target."),
        ReadCause.OTHER_TASK: tr("The numbers in “{column}” could be classes or amounts."),
        ReadCause.MAY_BE_COUNTS: tr("“{column}” could hold counts or trials, but it is used as an input."),
        RemarkCause.MAY_BE_HEADER: tr("The first row is read as a point, but it could hold names."),
        RemarkCause.MAY_BE_DATA: tr("The first row is read as names, but it could be a point."),
        RemarkCause.AS_THOUSANDS: tr("“{value}” in “{column}” is read as {number}, but it could be a decimal."),
        RemarkCause.AS_DECIMAL: tr("“{value}” in “{column}” is read as a decimal, but it could be thousands."),
        RemarkCause.UNSETTLED_NUMBER: tr(
            "“{value}” in column “{column}” could be a decimal or thousands. "
            "Write such numbers with a fourth decimal, or without the mark."
        ),
        RemarkCause.MERGED: tr("In “{column}”, these spellings are read as one value: {values}"),
        RemarkCause.KEPT_APART: tr("In “{column}”, these spellings are kept apart: {values}"),
        RemarkCause.CLASS_LOST: tr("Class “{name}” is lost: all of its rows go because of column “{column}”."),
        SuspicionCause.LEAK: tr(
            "“{column}” alone predicts “{target}” perfectly. Check that it does not give the answer away."
        ),
        SuspicionCause.LONE_VALUE: tr("“{value}” occurs only once in “{column}”. It could be a typing error."),
        SuspicionCause.MISSING_CODE: tr(
            "{value} in “{column}” is used as a number, but it could mean a missing value."
        ),
        ReadCause.SET_ASIDE: tr("The file marks it as not for use."),
        ReadCause.ROW_WEIGHTS: tr("Its row weights are not used."),
        ReadCause.SPLIT: tr("It marks the training rows."),
        ReadCause.CONSTANT: tr("It is the same in every row."),
        ReadCause.IDENTIFIER: tr("It holds identifiers or codes."),
        ReadCause.COUNTER: tr("It counts the rows."),
        ReadCause.NO_VALUES: tr("It is empty."),
        ReadCause.MANY_WORDS: tr("It holds dates, units or words among numbers."),
        ReadCause.MANY_GAPS: tr("Its gaps would cost too many rows."),
    }
