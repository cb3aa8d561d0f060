from os import PathLike
from typing import final

import wazir.knights as knights
import wazir.path as path
import wazir.turns as turns

__all__ = ["Picture", "__version__", "knights", "path", "turns"]
__version__: str

@final
class Picture:
    def svg(self) -> str: ...
    def png(self) -> bytes: ...
    def pdf(self) -> bytes: ...
    def save(self, file: str | PathLike[str]) -> None: ...
    def _repr_svg_(self) -> str: ...
