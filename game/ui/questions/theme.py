"""What a run of shipped questions teaches."""

from typing import NamedTuple


class Theme(NamedTuple):
    id: str  # heads its questions in questions.txt
    title: str
    picture: str  # a symbol
    idea: str  # told only with a verdict
