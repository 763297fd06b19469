"""What joins the parts: each command of the command line, and the threads around the one loop."""
