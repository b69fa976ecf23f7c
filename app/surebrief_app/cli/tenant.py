"""`surebrief tenant`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from surebrief_app.cli import options as shared
from surebrief_app.cli.listing import TextOrJson, Yes, confirm, print_rows
from surebrief_app.cli.output import print_json
from surebrief_app.cli.store import database
from surebrief_app.cli.terminal import note

if TYPE_CHECKING:
    from surebrief_storage.database import Database
    from surebrief_storage.tenants import Tenant

command = typer.Typer(help="Manage the service's tenants, their keys and their limits.")


def _limit(meaning: str, most: int = 1_000_000_000) -> Any:
    return typer.Option(min=1, max=most, metavar="N", help=meaning, rich_help_panel="Limits")


Name = Annotated[str, typer.Argument(metavar="NAME")]
# Stored as JSON in ASCII, a request can grow threefold, and the databases take 1 GB.
RequestBytes = Annotated[int | None, _limit("The largest request body.", 250_000_000)]
Queued = Annotated[int | None, _limit("Jobs that may wait.")]
Running = Annotated[int | None, _limit("Jobs that may run at once.")]
Rate = Annotated[int | None, _limit("Submissions a minute.")]
Seconds = Annotated[int | None, _limit("A job's deadline.")]
Days = Annotated[int | None, _limit("How long a finished job is kept.")]
Stored = Annotated[int | None, _limit("Bytes that its jobs and topics may take together.", 10**15)]


@command.command("set", help="Change a tenant's defaults or limits.")
@command.command("add")
def add_or_set(
    context: typer.Context,
    name: Name,
    recipe: shared.RecipeName = None,
    use: shared.Use = None,
    settings: shared.Set = None,
    clear: Annotated[bool, typer.Option("--clear-defaults", help="Forget earlier --recipe, --use and --set.")] = False,
    max_request_bytes: RequestBytes = None,
    max_queued: Queued = None,
    max_running: Running = None,
    jobs_per_minute: Rate = None,
    job_seconds: Seconds = None,
    keep_days: Days = None,
    max_stored_bytes: Stored = None,
) -> None:
    """Make a tenant, and print its key. The key cannot be shown again."""
    from surebrief_storage import tenants
    from surebrief_workers.policy import changed_defaults

    limits = {limit: value for limit in asdict(tenants.Limits()) if (value := context.params[limit]) is not None}
    changes = {"recipe": recipe, "use": shared.parse_use(use), "options": shared.parse_set(settings)}
    with database() as db:
        if context.info_name == "add":
            print(tenants.add(db, name, changed_defaults(tenants.NO_DEFAULTS, changes), **limits))
        else:
            tenant = tenants.named(db, name)
            defaults = changed_defaults(tenants.NO_DEFAULTS if clear else tenant.defaults, changes)
            tenants.configure(db, tenant.id, defaults, **limits)


@command.command("list")
def list_tenants(output_format: TextOrJson = "text") -> None:
    """List the tenants with their usage."""
    from surebrief_storage import tenants

    with database() as db:
        reports = [_report(db, tenant) for tenant in tenants.everyone(db)]
    if output_format == "json":
        print_json(reports)
    elif not reports:
        note("There is no tenant yet. Make one with `surebrief tenant add NAME`.")
    else:
        states = ("queued", "running", "failed")
        rows = [
            (each["name"], len(each["keys"]), each["usage"]["submitted_jobs"], *map(each["usage"]["jobs"].get, states))
            for each in reports
        ]
        print_rows(("Name", "Keys", "Submitted", *map(str.title, states)), rows)


@command.command()
def show(name: Name) -> None:
    """Print a tenant's defaults, limits, keys and usage as JSON."""
    from surebrief_storage import tenants

    with database() as db:
        print_json(_report(db, tenants.named(db, name)))


@command.command()
def rotate(
    name: Name,
    keep_old: Annotated[bool, typer.Option("--keep-old", help="Let earlier keys work until they are revoked.")] = False,
) -> None:
    """Print a new key, and revoke the earlier ones."""
    from surebrief_storage import tenants

    with database() as db:
        print(tenants.rotate(db, tenants.named(db, name).id, keep_old))


@command.command()
def revoke(
    name: Name, prefix: Annotated[str | None, typer.Argument(help="A key's prefix, from `show`.")] = None
) -> None:
    """Revoke one of a tenant's keys, or all. Its data stays."""
    from surebrief_storage import tenants

    with database() as db:
        count = tenants.revoke(db, tenants.named(db, name).id, prefix)
    if prefix is not None and not count:
        raise typer.BadParameter("The tenant has no such key. See `surebrief tenant show`.")
    note(f"Keys revoked: {count}.")


@command.command()
def remove(name: Name, yes: Yes = False) -> None:
    """Erase a tenant with its jobs and topics."""
    from surebrief_storage import erasing, tenants

    with database() as db:
        tenant = tenants.named(db, name)
        confirm(f"Erase {tenant.name} with all its jobs and topics?", yes)
        erasing.erase_tenant(db, tenant.id)


def _report(db: "Database", tenant: "Tenant") -> dict[str, Any]:
    from surebrief_app.views import moment
    from surebrief_storage import tenants, usage

    return {
        "name": tenant.name,
        "defaults": tenant.defaults,
        "limits": asdict(tenant.limits),
        "keys": [
            {"prefix": key.prefix, "created_at": moment(key.created_at)} for key in tenants.keys_of(db, tenant.id)
        ],
        "usage": asdict(usage.of_tenant(db, tenant.id)),
    }
