"""How one server is set up."""

from dataclasses import dataclass, field
from datetime import tzinfo

from ..table.timing.clocks import Timeouts
from .tables.retention import Retention


@dataclass(frozen=True)
class Settings:
    """docs/hosting.md explains each, as an option of `serve`."""

    address: str | None = None
    """Where other devices reach this server, if that is known. It ends in a slash."""
    public: bool = False
    """Whether `address` was given to us. Otherwise it is our guess."""
    other_addresses: tuple[str, ...] = ()
    """Our other guesses, for a computer that is on several networks."""
    timeouts: Timeouts = field(default_factory=Timeouts)
    retention: Retention = field(default_factory=Retention)
    dice_seed: int | None = None
    limits: float = 1
    """Scales the limits. 0 lifts them."""
    trusted_proxies: tuple[str, ...] = ()
    metrics: bool = False
    time_zone: tzinfo | None = None
    """Where the daily game's day begins at midnight. None is this computer's zone."""
