"""Users' tables, turned into points.

file or text -> rows (`sources`, with `delimited`, `formats` and `matlab`) -> header (`heading`) -> Table
Table -> Choice of columns (`choice`, with `guess` and `tally`) -> rows that are used (`account`) -> Points
"""

from model.reading.causes import ReadCause
from model.reading.choice import Choice, choose
from model.reading.conversion import to_points
from model.reading.sources import SUFFIXES, parse_table, read_table
from model.reading.table import Table

__all__ = ["SUFFIXES", "Choice", "ReadCause", "Table", "choose", "parse_table", "read_table", "to_points"]
