"""Grade a program: `judge(Job) -> Grade`, here or on a cluster."""
