"""A table as it was read, before any column is chosen."""

from dataclasses import dataclass

from model.arrays import Ints
from model.reading.cells import excerpt, word
from model.reading.column import Column

PREVIEW_ROWS = 8


@dataclass(frozen=True)
class Preview:
    """What the column chooser shows."""

    names: tuple[str, ...]  # "" where the file gives none
    numeric: tuple[bool, ...]
    rows: tuple[tuple[str, ...], ...]
    row_count: int


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # the file's name, or "" if pasted
    columns: tuple[Column, ...]
    lines: Ints  # where each row is in the file, for messages

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def has_header(self) -> bool:
        return any(column.heading for column in self.columns)

    def mention(self, index: int) -> str:
        """A column as messages call it: by its name, or else its number."""
        return excerpt(self.columns[index].name) or str(index + 1)

    def preview(self) -> Preview:
        tops = [map(word, column.first_cells(PREVIEW_ROWS)) for column in self.columns]
        return Preview(
            tuple(column.name for column in self.columns),
            tuple(column.numeric for column in self.columns),
            tuple(zip(*tops, strict=True)),
            len(self),
        )
