"""Components, their hooks and contracts, the registry, and the run that calls them."""
