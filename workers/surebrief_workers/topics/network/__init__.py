"""Reaching addresses that users choose, and reading what they send back, within limits."""
