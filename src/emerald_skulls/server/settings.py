"""How one server is set up."""

from dataclasses import dataclass, field

from ..table.timing import Patience


@dataclass(frozen=True)
class Settings:
    """`address` is where other devices reach this server, if that is known."""

    address: str | None = None
    patience: Patience = field(default_factory=Patience)
    dice_seed: int | None = None
