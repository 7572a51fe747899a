"""The store, and the ways that results come into it."""
