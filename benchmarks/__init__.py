"""Speed, as ratios from one run. docs/speed.md has the method and the figures."""
