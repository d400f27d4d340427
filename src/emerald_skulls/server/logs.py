"""Log formats: one line for each event, escaped so that users' text cannot forge a line."""

import json
import logging
import time
from datetime import UTC, datetime

_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {"time": _time(record), "level": record.levelname.lower()}
        line |= {"message": record.getMessage().strip(), **_fields(record)}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        words = [_time(record), record.levelname.lower(), _escaped(record.getMessage().strip())]
        words += [
            f"{key}={json.dumps(value, default=str)}" for key, value in _fields(record).items()
        ]
        traceback = self.formatException(record.exc_info) if record.exc_info else ""
        # Indented, so that an exception's own text can't pass for a line of the log.
        return "\n    ".join([" ".join(words), *map(_escaped, traceback.splitlines())])


class NoRepeats(logging.Filter):
    """Passes each different line once a minute, and at most `most` of them in that minute."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most
        self._seen: set[str] = set()
        self._since = time.monotonic()

    def filter(self, record: logging.LogRecord) -> bool:
        if time.monotonic() - self._since >= 60:
            self._seen, self._since = set(), time.monotonic()
        line = f"{record.getMessage()} {_fields(record)}"
        if line in self._seen or len(self._seen) >= self._most:
            return False
        self._seen.add(line)
        return True


def start_logging(level: str, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if as_json else TextLines())
    handler.addFilter(_is_worth_logging)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("emerald_skulls").setLevel(level.upper())
    logging.captureWarnings(True)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Drop reports of garbled requests and frames, with which a stranger could fill the disk."""
    if record.name == "asyncio":
        # On Windows, asyncio's own `accept_coro` task reports each aborted connection.
        text = str(record.msg)
        return not text.startswith("Fatal error on transport") and "accept_coro" not in text
    if not record.name.startswith("uvicorn"):
        return True
    return record.levelno >= logging.ERROR and "from client" not in str(record.msg)


def _time(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")


def _fields(record: logging.LogRecord) -> dict[str, str]:
    return {key: value for key, value in vars(record).items() if key not in _NOT_FIELDS}


def _escaped(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
