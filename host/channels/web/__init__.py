"""The pages in a browser, and their server. All text is shown as text."""
