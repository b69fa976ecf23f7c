"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


Paths = Annotated[
    list[str] | None, typer.Argument(metavar="PATH...", help="Files, folders or URLs; - or nothing for standard input.")
]
Query = Annotated[str | None, typer.Option("--query", "-q", help="The question that the brief should answer.")]
Since = Annotated[list[str] | None, typer.Option(metavar="PATH", help="What you have already read. Repeatable.")]
Words = Annotated[int | None, typer.Option("--words", "-w", help="At most this many words (150 by default).")]
Sentences = Annotated[int | None, typer.Option("--sentences", "-n", help="This many sentences instead.")]
AsDigest = Annotated[bool, typer.Option("--digest", help="Sort the articles into stories, and brief each.")]
Stories = Annotated[int | None, typer.Option(help="At most this many stories in a digest (all by default).")]
RecipeName = Annotated[str | None, typer.Option("--recipe", help="See `surebrief plugins` (brief by default).")]
Language = Annotated[str | None, typer.Option(help="A code such as en or fr (detected by default).")]
Use = Annotated[list[str] | None, typer.Option("--use", metavar="KIND=NAME", help="Swap a component.")]
Set = Annotated[list[str] | None, typer.Option("--set", metavar="NAME.OPTION=VALUE", help="Set an option.")]
OutputFormat = Annotated[Format, typer.Option("--format", "-f", case_sensitive=False, help="How to print.")]


def parse_use(pairs: list[str] | None) -> dict[str, str]:
    use = {}
    for pair in pairs or ():
        kind, _, name = pair.partition("=")
        if not name:
            raise typer.BadParameter(f"--use takes KIND=NAME, as in ranker=grasshopper, not {pair!r}.")
        use[kind.strip()] = name.strip()
    return use


def parse_set(assignments: list[str] | None) -> dict[str, dict[str, str]]:
    """Values stay strings: each component's option types convert them."""
    options: dict[str, dict[str, str]] = {}
    for assignment in assignments or ():
        key, equals, value = assignment.partition("=")
        name, _, option = key.strip().rpartition(".")
        if not (equals and name and option):
            raise typer.BadParameter(f"--set takes NAME.OPTION=VALUE, as in pagerank.damping=0.6, not {assignment!r}.")
        options.setdefault(name, {})[option] = value
    return options
