"""The games that the terminal can show."""

from typing import Final

from caipan_service.terminal.doudizhu import DoudizhuFace
from caipan_service.terminal.face import Face
from caipan_service.terminal.gouji import GoujiFace

FACES: Final[dict[str, type[Face]]] = {"doudizhu": DoudizhuFace, "gouji": GoujiFace}
