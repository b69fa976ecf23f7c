"""Writing a brief as mail, a webhook, a chat message or a feed, and sending it."""
