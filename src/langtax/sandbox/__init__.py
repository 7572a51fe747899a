"""Run one command under limits, cut off from the machine. Knows no language."""
