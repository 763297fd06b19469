"""Where the conversation stands, and the response that is being built."""
