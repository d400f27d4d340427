"""A result or a refusal, as it travels between processes."""

from typing import Any

from ...table.refusal import Refused


def pack(answer: object) -> dict[str, Any]:
    if isinstance(answer, Refused):
        return {"status": answer.status, **answer.to_dict()}
    return {"result": answer}


def unpack(packed: dict[str, Any]) -> Any:
    if "result" in packed:
        return packed["result"]
    refusal = Refused(packed["error"], packed["message"], **packed["details"])
    refusal.status = packed["status"]
    return refusal
