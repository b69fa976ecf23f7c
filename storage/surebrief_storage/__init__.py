"""Models, migrations and every SQL statement."""
