"""How much of a file kitgen will read. Each limit is far above real use."""

MEGABYTE = 1_000_000

LARGEST_FILE = 10 * MEGABYTE
LARGEST_UNPACKED = 50 * MEGABYTE
MOST_TABLES = 500
MOST_ROWS = 20_000
MOST_COLUMNS = 200
LONGEST_CELL = 20_000
DEEPEST_NESTING = 30
MOST_VALUES = 500_000
"""In one YAML or JSON file, counting what each alias stands for."""
MOST_COPIES = 500
MOST_CARDS = 5_000
