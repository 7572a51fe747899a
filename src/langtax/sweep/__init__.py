"""Plan a sweep, hold each conversation, and grade what comes back."""
