"""Files that outlive a run: journals, settings and models. It knows formats, not games."""
