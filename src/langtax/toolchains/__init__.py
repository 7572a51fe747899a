"""Install, find and describe the programs that build and run each language."""
