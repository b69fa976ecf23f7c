"""The whusum plugin."""
