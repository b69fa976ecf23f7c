"""The entry point: finds the command, and turns every expected failure into one line."""

import os
import sys
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from surebrief_app.cli.terminal import printable

# Each is a module here with a `command`: a function, or a Typer of subcommands.
_COMMANDS = (
    *("summarize", "digest", "follow", "topics", "extract", "certainty", "train", "evaluate", "plugins"),
    *("serve", "worker", "tenant", "submit"),
)
_SERVICE_PACKAGES = "celery fastapi kombu prometheus_client psycopg pydantic redis starlette uvicorn"
_EXTRAS = {**dict.fromkeys(_SERVICE_PACKAGES.split(), "service"), "spacy": "spacy"}


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("surebrief"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Short, sourced briefs from many articles: on your question, certain, and new."""


def _build_app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, callback=_root)
    for name in [name for name in _COMMANDS if [name] == arguments[:1]] or _COMMANDS:
        command = import_module(f"surebrief_app.cli.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _fail(message: str, status: int = 1) -> NoReturn:
    print("Error:", printable(message), file=sys.stderr)
    try:
        sys.stdout.flush()
    except OSError:  # Python would try again as it exits, and report that too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(status)


def _prepare_streams() -> None:
    """Python leaves a closed stream as None. Writing the result there must fail, and writing a note must not."""
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]


def main() -> None:
    # One BLAS thread: the arrays are too small to gain, and a thread pool is slow to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _prepare_streams()
    arguments = sys.argv[1:] or ["--help"]
    try:
        status = _build_app(arguments)(arguments, prog_name="surebrief", standalone_mode=False)
        sys.stdout.flush()
        sys.exit(status)
    except typer.TyperException as error:
        _fail(getattr(error, "format_message", error.__str__)(), getattr(error, "exit_code", 1))
    except typer.Abort:
        sys.exit(130)
    except ModuleNotFoundError as error:
        extra = _EXTRAS.get((error.name or "").partition(".")[0])
        if not extra:
            raise
        _fail(f"This needs the '{extra}' extra. In Surebrief's folder, run: pip install '.[{extra}]'")
    except MemoryError:
        _fail("Out of memory. Give less input at a time.")
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        from surebrief import SurebriefError

        if not isinstance(error, SurebriefError):
            raise
        _fail(str(error))
