"""Log formats: one line for each event, escaped so that users' text cannot forge a line."""

import json
import logging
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
        return not str(record.msg).startswith("Fatal error on transport")
    if not record.name.startswith("uvicorn"):
        return True
    return record.levelno >= logging.ERROR and "from client" not in str(record.msg)


def _time(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")


def _fields(record: logging.LogRecord) -> dict[str, str]:
    return {key: value for key, value in vars(record).items() if key not in _NOT_FIELDS}


def _escaped(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
