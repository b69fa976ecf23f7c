"""What a tenant can learn of itself and of the server."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter

from surebrief import default_registry
from surebrief_app.api import models
from surebrief_app.api.access import CurrentTenant
from surebrief_workers.policy import usable_components, visible_options

router = APIRouter(tags=["tenant"])


@router.get("/me", response_model=models.Tenant)
async def get_tenant(tenant: CurrentTenant) -> Any:
    defaults = {**tenant.defaults, "options": visible_options(tenant.defaults["options"])}
    return {"name": tenant.name, "defaults": defaults, "limits": asdict(tenant.limits)}


@router.get("/components", response_model=models.Catalogue)
def list_components(tenant: CurrentTenant) -> Any:
    """The recipes and components, with the options that a tenant may set."""
    recipes = [
        {"name": name, "description": each.description, "use": each.use, "options": visible_options(each.options)}
        for name, each in default_registry().recipes.items()
    ]
    return {"recipes": recipes, "components": usable_components(tenant)}
