"""The routes of clubs."""

from fastapi import APIRouter

from . import founder, membership, seasons, tables

router = APIRouter()
for _topic in (membership, founder, tables, seasons):
    router.include_router(_topic.router)
