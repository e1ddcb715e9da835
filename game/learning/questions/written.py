"""What the questions share that are one line of numbers and signs."""

from ...i18n import Translator
from ...i18n.spoken import in_words
from ..pictures import Display
from ..writing import GAP, Part, write
from .question import Question


class WrittenQuestion(Question, frozen=True):
    """It needs no messages of its own."""

    is_printable = True

    @property
    def parts(self) -> tuple[Part, ...]:
        """As it is written, from left to right."""
        raise NotImplementedError

    @property
    def text(self) -> str:
        """Such as `7+?=12`."""
        return "".join(map(str, self.parts))

    @property
    def display(self) -> Display:
        return Display(self.parts)

    @property
    def solution(self) -> tuple[Part, ...]:
        return tuple(self.answer if part == GAP else part for part in self.parts)

    def prompt(self, say: Translator) -> str:
        return ""

    def spoken(self, say: Translator) -> str:
        if self.parts[-2:] == ("=", GAP):
            return say("learning.speech.question", words=in_words(say, write(say, self.parts[:-2])))
        return f"{in_words(say, write(say, self.parts))}?"

    def spoken_solution(self, say: Translator) -> str:
        return in_words(say, self._equation(say, solved=True))

    def written(self, say: Translator, solved: bool = False) -> str:
        equation, caption_key = self._equation(say, solved), self.display.caption_key
        return say("common.labelled", label=say(caption_key), value=equation) if caption_key else equation

    def label(self, say: Translator) -> str:
        return write(say, self.parts[:-2] if self.parts[-2:] == ("=", GAP) else self.parts)

    def _equation(self, say: Translator, solved: bool) -> str:
        return write(say, self.solution if solved else self.parts)
