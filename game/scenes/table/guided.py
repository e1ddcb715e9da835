"""A table at which a hand points to the one node that may be pressed, as in a lesson."""

from ...input.intents import Command, Intent, Press, Typed
from ...ui.focus import Node
from ...ui.scene import Scene
from .mode import TableMode


class Guide:
    def __init__(self, scene: Scene, mode: TableMode) -> None:
        self._scene, self._mode = scene, mode

    def allows(self, node: Node) -> bool:
        return self._mode.node_to_press() in (None, node.id) or node.id == "pause"

    def intercepts(self, intent: Intent) -> bool:
        """A lesson follows presses, so typing counts as pressing the node with that label."""
        wanted = self._mode.node_to_press()
        if wanted and isinstance(intent, Typed):
            for node in self._scene.nodes:
                if node.id == wanted and node.label in (intent.character, intent.digit):
                    self._scene.activate(node)
                    self._scene.focus(self._mode.node_to_press() or node.id)
            return True
        return bool(wanted) and isinstance(intent, Press) and intent.command is Command.BACK
