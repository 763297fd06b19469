"""What is shown: a view for each viewer, with its buttons."""
