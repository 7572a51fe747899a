"""One Report from stored results, and the tables, site and exports that show it."""
