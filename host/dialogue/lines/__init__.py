"""What is said about the evening, whatever the game: comings and goings, the tally, remarks."""
