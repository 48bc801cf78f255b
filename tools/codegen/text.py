"""Text helpers that the generators share."""

import re
import textwrap


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def indent(lines: list[str]) -> list[str]:
    return [f"    {line}" if line and not line.startswith("#") else line for line in lines]


def wrap(text: str, margin: int) -> list[str]:
    """Breaks a line only after commas."""
    first, glued = " " * margin, re.sub(r"(?<!,) ", "~", text)
    lines = textwrap.wrap(glued, 120, initial_indent=first, subsequent_indent=first + " " * 8,
                          break_on_hyphens=False, break_long_words=False)
    return [line.replace("~", " ") for line in lines]
