"""The things on screen that can be pressed, and how a cursor travels between them."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from ..input.intents import Command, Owner
from .geometry import Box


class Node(Struct, frozen=True):
    """Drawing, hit testing, focus and tests all work from these.

    The shoulder buttons jump from `group` to `group`. A `shortcut` presses the node from anywhere.
    `drop` is called when a drag ends on the node. A node that is not `enabled` only hums.
    A `draggable` node follows the pointer, and acts when it is let go.
    Only its `owner` can reach a node, and each owner has ids and groups of their own.
    """

    id: str
    box: Box
    label: str
    action: Callable[[], object]
    enabled: bool = True
    group: str = ""
    shortcut: Command | None = None
    sound: str | None = "press"
    radius: float = 20
    drop: Callable[[], object] | None = None
    owner: Owner = None
    draggable: bool = False

    @property
    def key(self) -> tuple[Owner, str]:
        return self.owner, self.id


def neighbour(nodes: Sequence[Node], start: Node, direction: tuple[int, int]) -> Node | None:
    """The nearest node that way, with a strong liking for those in line."""
    along = 0 if direction[0] else 1
    across, sign = 1 - along, direction[along]

    def apart(node: Node, axis: int) -> float:
        return abs(node.box.center[axis] - start.box.center[axis])

    def gap(node: Node, axis: int) -> float:
        return apart(node, axis) - (node.box.size[axis] + start.box.size[axis]) / 2

    def distance(node: Node) -> float:
        out_of_line = gap(node, across) + 6
        return gap(node, along) + (60 + 3 * out_of_line if out_of_line > 0 else 0) + 0.1 * apart(node, across)

    beyond = (node for node in nodes if sign * (node.box.center[along] - start.box.center[along]) > 0)
    return min((node for node in beyond if gap(node, along) > -12), key=distance, default=None)


class Cursor:
    """Remembers where it last stood in each group, so that jumping back returns there."""

    def __init__(self) -> None:
        self.node_id: str | None = None
        self.shown: Box | None = None
        self._last_in_group: dict[str, str] = {}

    def node(self, nodes: Sequence[Node]) -> Node | None:
        return next((node for node in nodes if node.id == self.node_id), None)

    def move_to(self, node: Node) -> None:
        self.node_id = self._last_in_group[node.group] = node.id

    def enter_group(self, nodes: Sequence[Node], group: str) -> None:
        if members := [node for node in nodes if node.group == group]:
            self.move_to(
                next((node for node in members if node.id == self._last_in_group.get(group)), members[0])
            )

    def jump(self, nodes: Sequence[Node], step: int) -> None:
        """To the next or previous group; where there is only one, to the next or previous node."""
        groups, current = list(dict.fromkeys(node.group for node in nodes)), self.node(nodes)
        if current and len(groups) > 1:
            self.enter_group(nodes, groups[(groups.index(current.group) + step) % len(groups)])
        elif current:
            self.move_to(nodes[(nodes.index(current) + step) % len(nodes)])
