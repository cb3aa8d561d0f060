"""What wazir raises, besides `ValueError` and `TypeError` for bad arguments."""


class Error(Exception):
    """The base of wazir's own exceptions."""


class ParseError(Error, ValueError):
    """Malformed input, at a `line` and a `column` that count from 1."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return str(self.args[0])


class WrongAnswer(Error, ValueError):
    """A route, a list of moves or a tour breaks the rules. The message names the first fault."""


class GaveUp(Error):
    """A limit of time or memory was reached. This says nothing about whether there is an answer."""
