"""From the sources of a topic to their new articles. Nothing here touches the database."""
