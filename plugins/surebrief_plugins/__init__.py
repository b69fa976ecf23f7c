"""Every built-in component and recipe. Each subpackage is an entry point, like any outside plugin."""
