"""This module reads the JSON in the user's folder, which may have been damaged in any way."""

import json
from typing import Any


def parse_json(text: str | bytes) -> Any:
    """Return the value in JSON text. Raise ValueError if there is none, or it nests too deeply."""
    try:
        return json.loads(text)
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
