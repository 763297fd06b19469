"""Teaching a small network where turns at the table begin and end."""
