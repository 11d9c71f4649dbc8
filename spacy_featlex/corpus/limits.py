"""How much input we accept. The manual's page on files states the same figures."""

RECORD_CHARACTERS = 32_000_000
RECORD_CONTAINERS = 1_000_000
NESTING = 100
COLUMNS = 16_384
# Beyond a hundred for each filled cell. A stray cell far to the right pads its whole row.
SHEET_EMPTY_CELLS = 20_000_000
# Compressed input may grow by this factor, or to this size, whichever is more.
EXPANSION, EXPANSION_FREE_BYTES = 200, 100_000_000
# Workbooks and DocBins are unpacked into memory, at least in part.
UNPACKED_BYTES = 2_000_000_000

TOO_LONG = f"a record is longer than the limit of {RECORD_CHARACTERS:,} characters"
TOO_MANY = f"a record has more than the limit of {RECORD_CONTAINERS:,} objects and arrays"
TOO_DEEP = f"nested deeper than the limit of {NESTING} levels"
