"""Files as rows of strings, each with its line number, whatever the format."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer

from emotion_lib.data.limits import MAX_TABLE_MB, MAX_WORKBOOK_MB, checked_file
from emotion_lib.errors import InputError

Rows = list[tuple[int, list[str]]]

WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".ods"}
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_ROWS = 200


def decode(content: bytes, path: str | Path, encoding: str | None = None) -> tuple[str, str]:
    """The text and its encoding: UTF-8, UTF-16 or Windows-1252, unless one is named."""
    # The threshold is off: emoticons and lists of words look like noise to the detector.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=[encoding] if encoding else _ENCODINGS, threshold=100
    ).best()
    if match is None or "\0" in str(match):
        tried = encoding or "UTF-8, UTF-16 or Windows-1252"
        raise InputError(f"{path}: this is not text in {tried}. Name its encoding.")
    return str(match).removeprefix("\ufeff"), match.encoding


def read_text(path: str | Path, encoding: str | None = None) -> str:
    return decode(checked_file(path).read_bytes(), path, encoding)[0]


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return json.dumps([_cell(item) for item in value], ensure_ascii=False)
    if value is None or value != value:
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _split(text: str, **dialect: Any) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), **dialect)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise csv.Error(f"line {line}: a quotation mark is unmatched ({error})") from None


def _regularity(text: str, delimiter: str) -> int:
    """How many of the first rows have one same width, of two cells or more."""
    rows = islice(_split(text[:2_000_000], delimiter=delimiter), _SAMPLE_ROWS)
    widths = [len(cells) for _, cells in rows if len(cells) > 1]
    # The first wide row is the header, or else a title that happens to hold the delimiter.
    return max((Counter(widths)[width] for width in widths[:3]), default=0)


def _delimited(path: Path, encoding: str | None) -> Rows:
    text = read_text(path, encoding)
    csv.field_size_limit(MAX_TABLE_MB * 10**6)
    delimiter = max("\t;,|", key=lambda candidate: _regularity(text, candidate))
    unquoted = (
        list(_split(text, delimiter="\t", quoting=csv.QUOTE_NONE)) if delimiter == "\t" else []
    )
    # Many tab-separated files use no quoting, and there a quotation mark is only text.
    complete = len({len(cells) for _, cells in unquoted if any(cells)}) == 1
    try:
        rows = list(_split(text, delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error as error:
        if complete:
            return unquoted
        raise InputError(f"{path}, {error}.") from None
    return unquoted if complete and len(rows) < len(unquoted) else rows


def _json_lines(path: Path, encoding: str | None) -> Rows:
    records = []
    for line, text in enumerate(io.StringIO(read_text(path, encoding), newline=None), 1):
        if not text.strip():
            continue
        try:
            record = json.loads(text)
            records.append((line, {key.strip().lower(): value for key, value in record.items()}))
        except (ValueError, AttributeError):
            raise InputError(f"{path}, line {line}: not one whole JSON object.") from None
    header = list({key: None for _, record in records for key in record})
    return [(0, header), *((line, [_cell(r.get(key)) for key in header]) for line, r in records)]


def _workbook(path: Path) -> list[Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_path(checked_file(path, MAX_WORKBOOK_MB))
        sheets = [book.get_sheet_by_name(name).to_python(False) for name in book.sheet_names]
    except (CalamineError, OSError) as error:
        raise InputError(f"{path}: not a readable workbook ({error}).") from None
    return [[(n, [*map(_cell, row)]) for n, row in enumerate(sheet, 1)] for sheet in sheets]


def _parquet(path: Path) -> Rows:
    from pyarrow import ArrowException, parquet

    try:
        file = parquet.ParquetFile(path)
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        if sum(group.total_byte_size for group in groups) > MAX_TABLE_MB * 10**6:
            raise InputError(f"{path}: unpacks to more than the limit of {MAX_TABLE_MB} MB.")
        table = file.read()
    except (ArrowException, OSError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({error}).") from None
    records = zip(*(column.to_pylist() for column in table.columns), strict=True)
    return [(0, table.column_names), *((n, [*map(_cell, r)]) for n, r in enumerate(records, 1))]


def read_sheets(path: str | Path, encoding: str | None = None) -> list[Rows]:
    """The non-empty rows of each sheet. Only a workbook has more than one sheet."""
    path = checked_file(path)
    suffix = path.suffix.lower()
    if suffix in WORKBOOKS:
        sheets = _workbook(path)
    elif suffix in (".parquet", ".pq"):
        sheets = [_parquet(path)]
    elif suffix in (".jsonl", ".ndjson", ".json"):
        sheets = [_json_lines(path, encoding)]
    else:
        sheets = [_delimited(path, encoding)]
    sheets = [[row for row in rows if any(map(str.strip, row[1]))] for rows in sheets]
    return [rows for rows in sheets if rows]
