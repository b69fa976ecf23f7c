"""Following a topic: its briefs and its memory. Nothing here imports Celery, so `follow` needs no service."""
