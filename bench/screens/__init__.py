"""The table page and the phones."""
