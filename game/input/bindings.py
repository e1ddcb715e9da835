"""Which key or button gives which command."""

from collections.abc import Mapping

import pygame

from .intents import Command

KEYS = {
    Command.CONFIRM: pygame.K_RETURN,
    Command.BACK: pygame.K_BACKSPACE,
    Command.PAUSE: pygame.K_ESCAPE,
    Command.UNDO: pygame.K_u,
    Command.HINT: pygame.K_h,
    Command.PREVIOUS_GROUP: pygame.K_PAGEUP,
    Command.NEXT_GROUP: pygame.K_TAB,
    Command.UP: pygame.K_UP,
    Command.DOWN: pygame.K_DOWN,
    Command.LEFT: pygame.K_LEFT,
    Command.RIGHT: pygame.K_RIGHT,
}
SPARE_KEYS = {
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_DELETE: Command.BACK,
    pygame.K_PAGEDOWN: Command.NEXT_GROUP,
    pygame.K_F11: Command.FULLSCREEN,
}
BUTTONS = {
    Command.CONFIRM: pygame.CONTROLLER_BUTTON_A,
    Command.BACK: pygame.CONTROLLER_BUTTON_B,
    Command.PAUSE: pygame.CONTROLLER_BUTTON_START,
    Command.UNDO: pygame.CONTROLLER_BUTTON_X,
    Command.HINT: pygame.CONTROLLER_BUTTON_Y,
    Command.PREVIOUS_GROUP: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    Command.NEXT_GROUP: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
}


class Bindings:
    """`changed` holds the player's own choices by command name. Each command always has one control."""

    def __init__(
        self,
        defaults: Mapping[Command, int],
        changed: Mapping[str, int],
        spares: Mapping[int, Command] | None = None,
    ) -> None:
        self._defaults = defaults
        self.controls = {command: changed.get(command, control) for command, control in defaults.items()}
        usable = {control for control in self.controls.values() if 0 <= control < 2**31}
        if len(usable) < len(defaults):
            self.controls = dict(defaults)
        self._commands = {
            **(spares or {}),
            **{control: command for command, control in self.controls.items()},
        }

    def command_for(self, control: int) -> Command | None:
        return self._commands.get(control)

    def rebound(self, command: Command, control: int) -> dict[str, int]:
        """The new `changed`. A command that loses its control gets the freed one."""
        freed = self.controls[command]
        controls = {other: freed if bound == control else bound for other, bound in self.controls.items()}
        controls[command] = control
        return {str(other): bound for other, bound in controls.items() if bound != self._defaults[other]}
