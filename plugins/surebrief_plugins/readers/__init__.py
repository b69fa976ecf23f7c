"""The readers plugin."""
