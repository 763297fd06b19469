"""Drawing any game's view, in the terminal and on the table page. All text is shown as text."""
