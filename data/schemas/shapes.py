"""Short ways to write the parts of a JSON Schema."""
from typing import Any, Dict, Optional

Schema = Dict[str, Any]
Members = Dict[str, Any]

TEXT: Schema = {"type": "string"}
BOOLEAN: Schema = {"type": "boolean"}
NULL: Schema = {"type": "null"}


def ref(name: str) -> Schema:
    return {"$ref": "#/$defs/" + name}


def described(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema}


def one_of(*values: Any) -> Schema:
    return {"enum": list(values)}


def either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def number(low: float, high: Optional[float] = None) -> Schema:
    return {"type": "number", "minimum": low, **({} if high is None else {"maximum": high})}


def whole(low: int, high: Optional[int] = None) -> Schema:
    return {**number(low, high), "type": "integer"}


def list_of(item: Schema, fewest: int = 0, most: Optional[int] = None) -> Schema:
    return {
        "type": "array",
        "items": item,
        **({"minItems": fewest} if fewest > 0 else {}),
        **({} if most is None else {"maxItems": most}),
    }


def tuple_of(*items: Schema) -> Schema:
    return {"type": "array", "prefixItems": list(items), "minItems": len(items), "items": False}


def record(required: Members, optional: Optional[Members] = None) -> Schema:
    """An object with no other members."""
    return {
        "type": "object",
        "properties": {**required, **(optional or {})},
        **({"required": list(required)} if required else {}),
        "additionalProperties": False,
    }


def header(name: str) -> Members:
    return {"format": {"const": name}, "version": {"const": 1}}


def when(member: str, test: Schema, then: Schema) -> Schema:
    return {"if": {"properties": {member: test}, "required": [member]}, "then": then}
