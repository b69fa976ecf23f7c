"""The Celery app, running one job, and the sweeper."""
