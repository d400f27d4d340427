"""The routes of club nights."""

from fastapi import APIRouter

from . import attending, running

router = APIRouter()
router.include_router(attending.router)
router.include_router(running.router)
