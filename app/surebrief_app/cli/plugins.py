"""`surebrief plugins`."""

import sys
from typing import Annotated, Literal

import typer

from surebrief_app.cli.output import print_json


def command(
    output_format: Annotated[Literal["text", "json"], typer.Option("--format", "-f", help="How to print.")] = "text",
) -> None:
    """List the recipes and components, with their options."""
    from surebrief import default_registry
    from surebrief.pipeline.hookspecs import KINDS

    registry = default_registry()
    rows = [("recipe", name, recipe.description, "") for name, recipe in registry.recipes.items()]
    entries = [(name, registry.components[name]) for kind in KINDS for name in registry.names(kind)]
    if output_format == "json":
        recipes = [
            {"name": name, "description": recipe.description, "use": dict(recipe.use)}
            for name, recipe in registry.recipes.items()
        ]
        components = [
            {
                "name": name,
                "kind": each.kind,
                "description": each.description,
                "options": each.defaults,
                "plugin": each.plugin,
            }
            for name, each in entries
        ]
        print_json({"recipes": recipes, "components": components})
        return
    for name, entry in entries:
        defaults = " ".join(f"{option}={'' if value is None else value}" for option, value in entry.defaults.items())
        rows.append((entry.kind, name, entry.description, defaults))
    if not sys.stdout.isatty():
        print("\n".join("\t".join(row).rstrip() for row in rows))
        return
    from rich.console import Console
    from rich.table import Table

    table = Table("Kind", "Name", "What it does", "Options", box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False).print(table)
