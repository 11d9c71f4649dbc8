"""How much input we accept. docs/inputs.md states the same figures."""

RECORD_CHARACTERS = 32_000_000
RECORD_BYTES = 4 * RECORD_CHARACTERS
RECORD_CONTAINERS = 1_000_000
NESTING = 100
COLUMNS = 16_384
SHEET_ROWS = 1_048_576
# Beyond a hundred for each filled cell. A stray cell far to the right pads its whole row.
SHEET_EMPTY_CELLS = 20_000_000
SHEET_CELL_CHARACTERS = 32_767
# Compressed input may grow by this factor, or to this size, whichever is more.
EXPANSION = 200
EXPANSION_FREE_BYTES = 100_000_000
# Workbooks and DocBins are unpacked into memory, at least in part.
UNPACKED_BYTES = 2_000_000_000

TOO_LONG = f"a record is longer than the limit of {RECORD_CHARACTERS:,} characters"
TOO_MANY = f"a record has more than the limit of {RECORD_CONTAINERS:,} objects and arrays"
TOO_DEEP = f"nested deeper than the limit of {NESTING} levels"
TOO_PACKED = f"unpacks to more than the limit of {EXPANSION} times its size"


def expansion_allowed(packed_bytes: int) -> int:
    return max(packed_bytes * EXPANSION, EXPANSION_FREE_BYTES)


def unpacking_problem(packed_bytes: int, unpacked_bytes: int) -> str | None:
    """Why an archive that must be unpacked into memory is refused, if it is."""
    if unpacked_bytes > UNPACKED_BYTES:
        return f"unpacks to more than the limit of {UNPACKED_BYTES:,} bytes: split it"
    return TOO_PACKED if unpacked_bytes > expansion_allowed(packed_bytes) else None
