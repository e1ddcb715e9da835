"""Help after a wrong answer: a picture, then worked steps, then the answer."""

from .coach import Coach, Feedback
from .equations import Equation, Working
from .pictures import Area, Blocks, DotArray, Fitting, Frames, Groups, NumberLine, Picture, picture_of
from .working import working_of

__all__ = [
    "Area",
    "Blocks",
    "Coach",
    "DotArray",
    "Equation",
    "Feedback",
    "Fitting",
    "Frames",
    "Groups",
    "NumberLine",
    "Picture",
    "Working",
    "picture_of",
    "working_of",
]
