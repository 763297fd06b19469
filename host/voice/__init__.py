"""Text to samples, by Piper or the system voice. Each runs in a child process, which can hang or die harmlessly."""
