"""Load and validate tasks and language definitions."""
