"""Users' tables, turned into points.

file or text -> rows (`delimited`, `arff`, `workbook`) -> header (`heading`) -> Table (`assembly`)
Table -> Choice of columns (`choice`) -> Points (`conversion`)
"""

from model.reading.causes import ReadCause
from model.reading.choice import Choice, choose
from model.reading.conversion import to_points
from model.reading.sources import SUFFIXES, parse_table, read_table
from model.reading.table import Preview, Table

__all__ = [
    "SUFFIXES",
    "Choice",
    "Preview",
    "ReadCause",
    "Table",
    "choose",
    "parse_table",
    "read_table",
    "to_points",
]
