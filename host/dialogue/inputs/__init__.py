"""What is particular to typed text, to phones and to secret picks."""
