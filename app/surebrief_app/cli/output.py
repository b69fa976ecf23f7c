"""Printing a summary or a digest: annotated on a terminal, plain into a pipe."""

import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from surebrief_app.cli.options import Format
from surebrief_app.cli.terminal import note, printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from surebrief import Cue, Digest, Summary
    from surebrief.rendering.annotation import Brief


def print_json(data: Any) -> None:
    text = json.dumps(data, indent=2, ensure_ascii=False)
    # JSON lets C1 controls and lone surrogates through; neither may reach a terminal or a UTF-8 file raw.
    print(text.translate({code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), *range(0xD800, 0xE000))}))


def print_summary(summary: "Summary | Digest", output_format: Format) -> None:
    if output_format is Format.JSON:
        print_json(summary.to_dict())
    elif output_format is Format.TEXT:
        for message in (_print_annotated if sys.stdout.isatty() else _print_plain)(summary):
            note(message)
    else:
        from surebrief.rendering import render_html, render_markdown

        print((render_html if output_format is Format.HTML else render_markdown)(summary))


def with_cues(text: str, start: int, cues: Sequence["Cue"]) -> "Text":
    """A sentence that begins at `start` in its document, with its cues underlined."""
    from rich.text import Text

    line = Text(printable(text))
    for cue in cues:
        end = len(printable(text[: cue.end - start]))
        line.stylize("underline yellow", end - len(printable(cue.text)), end)
    return line


def _print_plain(summary: "Summary | Digest") -> Sequence[str]:
    """Gives the notes that are left to tell."""
    from surebrief.rendering import render_notes

    for line in summary.text.split("\n") if summary.text else ():
        print(printable(line))
    sys.stdout.flush()
    return render_notes(summary)


def _print_annotated(summary: "Summary | Digest") -> Sequence[str]:
    from rich.console import Console
    from rich.text import Text

    from surebrief import Summary
    from surebrief.rendering.annotation import annotate
    from surebrief.rendering.outline import LONE_HEADING, outline

    console = Console(highlight=False)
    if isinstance(summary, Summary):
        _print_brief(console, annotate(summary))
        return summary.notes
    whole = outline(summary)
    for section in whole.sections:
        console.print(Text(printable(section.headline), "bold underline"))
        console.print(Text(printable(" · ".join([section.facts, *section.brief.summary.notes])), "dim"))
        _print_brief(console, section.brief)
        console.print()
    if whole.lone_articles:
        console.print(Text(LONE_HEADING, "bold underline"))
    for article in whole.lone_articles:
        origin = f"  {printable(article.source.outlet or article.source.document.id)}" if article.source else ""
        console.print(Text.assemble(printable(article.headline), (origin, "dim")))
    return whole.notes


def _print_brief(console: "Console", brief: "Brief") -> None:
    from rich.padding import Padding
    from rich.text import Text

    from surebrief.rendering.notes import describe_remark, describe_series

    def print_aside(text: str, style: str) -> None:
        console.print(Padding(Text(printable(text), style), (0, 0, 0, 2), expand=False))

    for claim in brief.claims:
        sentence, document = claim.sentence, claim.source.document
        facts = [
            (claim.standing or "").upper(),
            document.id,
            claim.source.publisher,
            (document.date or "")[:10],
            *claim.days,
        ]
        if sentence.certainty is not None and claim.standing != "Overtaken":
            facts.append(f"certainty {sentence.certainty:.1f}/5")
        if others := len(sentence.also_in):
            facts.append(f"also in {sentence.also_in[0]}" + (f" and {others - 1} more" if others > 1 else ""))
        console.print(
            with_cues(sentence.text, sentence.start, sentence.cues), style="bold" if sentence.is_answer else None
        )
        print_aside(" · ".join(filter(None, facts)), "dim")
        for remark in claim.remarks:
            print_aside(describe_remark(remark), "dim" if remark.kind == "earlier" else "red")
    for series in brief.series:
        console.print(Text(printable(describe_series(series)), "cyan"))
