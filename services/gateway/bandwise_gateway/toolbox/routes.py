"""The routes of the configuration centre, and of skills' files."""

from fastapi import APIRouter, Depends

from bandwise_gateway.context import admin_only
from bandwise_gateway.toolbox import files, live, providers, servers, skills

router = APIRouter(prefix="/api", tags=["toolbox"])
router.include_router(files.router)
for _part in (servers, providers, skills, live):
    router.include_router(_part.router, prefix="/admin", dependencies=[Depends(admin_only)])
