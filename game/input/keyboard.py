"""Keys become commands. Characters come from the system's text input, so every layout types correctly."""

from collections.abc import Iterator

import pygame

from .bindings import Bindings
from .intents import KEYBOARD, Command, Intent, Press, Typed
from .repeat import Repeater

# With Num Lock off, these keys send no text.
_NUMBER_PAD = {getattr(pygame, f"K_KP_{digit}"): str(digit) for digit in range(10)}


def keyboard_intents(
    event: pygame.Event, text_follows: bool, bindings: Bindings, repeater: Repeater
) -> Iterator[Intent]:
    if event.type == pygame.KEYDOWN:
        command = _command(event, bindings)
        repeater.hold(KEYBOARD, command)
        yield Press(KEYBOARD, command, event.key, types=text_follows or event.key in _NUMBER_PAD)
        if event.key in _NUMBER_PAD and not text_follows:
            yield Typed(KEYBOARD, _NUMBER_PAD[event.key])
    elif event.type == pygame.KEYUP:
        repeater.release(KEYBOARD, bindings.command_for(event.key))
    elif event.type == pygame.TEXTINPUT:
        yield from (Typed(KEYBOARD, character) for character in event.text)
    elif event.type == pygame.WINDOWFOCUSLOST:
        repeater.release_all(KEYBOARD)


def _command(event: pygame.Event, bindings: Bindings) -> Command | None:
    command, modifiers = bindings.command_for(event.key), getattr(event, "mod", 0)
    if event.key == pygame.K_RETURN and modifiers & pygame.KMOD_ALT:
        return Command.FULLSCREEN
    if command is Command.NEXT_GROUP and modifiers & pygame.KMOD_SHIFT:
        return Command.PREVIOUS_GROUP
    return command
