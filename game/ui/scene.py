"""What every screen has in common: nodes, cursors, and the meaning and owner of each intent."""

from collections.abc import Sequence

from ..input.intents import DIRECTIONS, MOUSE, Command, Device, Intent, Owner, Point, Press, Typed
from ..input.parts import KeyboardSplit
from ..platform.system import Audio
from . import theme
from .canvas import Canvas
from .focus import Cursor, Node, neighbour
from .geometry import Box, Spot, Vector
from .pointing import Pointing
from .press_guard import Breather, is_press

_SQUASH_SECONDS = 0.16
_DRAG_REACH = 10


class Scene:
    """Subclasses draw, and thereby declare their nodes. An `overlay` leaves the scene beneath in view,
    darkened by its `shade`.

    `device` and `owner` are those of the latest intent, so a node's action can ask who pressed it.
    `touched` says whether it came from a finger.
    The `breather` runs from the age `fresh_since`. A scene that `has_clock` is not updated
    while the window is away.
    """

    overlay = False
    shade = 0.78
    has_clock = False
    music: str | None = "menu"
    breather = Breather()

    def __init__(self, audio: Audio) -> None:
        self.audio = audio
        self.age = 0.0
        self.fresh_since = 0.0
        self.device: Device = MOUSE
        self.touched = False
        self.owner: Owner = None
        self.nodes: Sequence[Node] = ()
        self.cursors: dict[Owner, Cursor] = {None: Cursor()}
        self.presses: dict[tuple[Owner, str], float] = {}
        self.hovering = False
        self._spot: Spot = (0, 0)
        self.stale = True
        self._grasped: dict[int | None, tuple[Node, Spot]] = {}
        self.drags: dict[tuple[Owner, str], Vector] = {}
        self._wanted_focus: dict[Owner, str] = {}

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_above_cursor(self, canvas: Canvas) -> None:
        pass

    def update(self, seconds: float) -> None:
        self.age += seconds
        grown = ((node, share + seconds / _SQUASH_SECONDS) for node, share in self.presses.items())
        self.presses = {node: share for node, share in grown if share < 1}

    @property
    def busy(self) -> bool:
        """Whether it moves by itself. A resting scene that changes sets `stale` instead."""
        return False

    def leave(self) -> None:
        """The scene is taken off the stack."""

    def on_return(self) -> None:
        """The scene above it has been taken off."""

    def on_away(self) -> None:
        """The window was minimised, or another took the focus."""

    def back(self) -> None:
        pass

    def on_text(self, typed: Typed) -> None:
        pass

    def on_composing(self, text: str) -> None:
        """What an input method has so far. It comes as text once it is finished."""

    def text_field(self) -> tuple[Box, str] | None:
        """Where free text is being entered, and what it says so far."""
        return None

    def on_edit(self, text: str) -> None:
        """The system has changed the text of that field."""

    def on_paste(self) -> None:
        """Ctrl+V, or Cmd+V."""

    def on_repeat(self) -> None:
        """The press that made the last move or answer came again."""

    def pane_for(self, intent: Intent, spot: Spot | None) -> "Scene":
        """A scene that shows others side by side says which of them an intent is for."""
        return self

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        """Sees an intent first, with the node it would press. False swallows it."""
        return True

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        """How the keyboard is read for this scene, given the devices that have a seat."""
        return KeyboardSplit(seated)

    def breather_for(self, device: Device) -> Breather:
        return self.breather

    def permits(self, device: Device, node: Node | None) -> bool:
        """Whether the device may press the node or, given None, steer the cursor and type."""
        return True

    def on_forbidden(self, device: Device) -> None:
        self.audio.play("refuse")

    def first_focus(self, owner: Owner) -> str:
        """The node or group where a cursor starts, and where it goes when its node disappears."""
        return ""

    def pointings(self) -> Sequence[Pointing]:
        """Where the hand may point now, the most pressing first."""
        return ()

    def is_young(self, owner: Owner) -> bool:
        """Whether the hand comes when this player hesitates."""
        return False

    def owner_of(self, device: Device) -> Owner:
        """All devices share one cursor, unless a scene tells them apart."""
        return None

    def cursor_colour(self, owner: Owner) -> str | None:
        """None hides the cursor."""
        return theme.ORANGE

    def focus(self, node_or_group: str, owner: Owner = None) -> None:
        """Takes effect at the next drawing, when the node exists."""
        self._wanted_focus[owner] = node_or_group

    def nodes_of(self, owner: Owner) -> list[Node]:
        return [node for node in self.nodes if node.owner is None or node.owner == owner]

    def adopt(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes
        for owner, cursor in self.cursors.items():
            wanted, own = self._wanted_focus.pop(owner, None), self.nodes_of(owner)
            for choice in (wanted, cursor.node_id, self.first_focus(owner), own[0].id if own else None):
                if node := next((node for node in own if node.id == choice), None):
                    cursor.move_to(node)
                    break
                if choice and any(node.group == choice for node in own):
                    cursor.enter_group(own, choice)
                    break

    def track(self, point: Point, spot: Spot) -> None:
        """Notes where a pointer is, before its intent is received."""
        self._spot = spot
        if point.finger in self._grasped:
            node, start = self._grasped[point.finger]
            if point.phase != "move":
                self.drags.pop(node.key, None)
            elif node.key in self.drags or Vector(*spot).distance_to(start) > _DRAG_REACH:
                self.drags[node.key] = Vector(*spot) - start
            if point.phase == "down":
                del self._grasped[point.finger]

    def node_for(self, intent: Intent, spot: Spot | None) -> Node | None:
        owner = self._owner_behind(intent)
        if spot is not None:
            nodes = self.nodes if owner is None else self.nodes_of(owner)
            return next((node for node in reversed(nodes) if node.box.inflate(6, 6).holds(spot)), None)
        if not isinstance(intent, Press) or intent.command is None:
            return None
        if intent.command is Command.CONFIRM:
            return self.cursors[owner].node(self.nodes_of(owner)) if owner in self.cursors else None
        return next((node for node in self.nodes_of(owner) if node.shortcut is intent.command), None)

    def receive(self, intent: Intent, node: Node | None) -> None:
        # What lies under a pointer that is let go is not being pressed.
        if not self.permits(
            intent.device, None if isinstance(intent, Point) and intent.phase == "up" else node
        ):
            if is_press(intent):
                self.on_forbidden(intent.device)
            return
        self.device, self.owner = intent.device, self._owner_behind(intent)
        self.touched = isinstance(intent, Point) and intent.finger is not None
        if self.owner is None:
            self.owner = node.owner if node and node.owner is not None else self.owner_of(intent.device)
        cursor = self.cursors.get(self.owner, Cursor())
        match intent:
            case Point():
                self._point(intent, node, cursor)
            case Typed():
                self.on_text(intent)
            case Press() if node:
                self.activate(node)
            case Press(command=Command.BACK | Command.PAUSE):
                self.back()
            case Press(command=command) if command:
                self._steer(cursor, self.nodes_of(self.owner), command)

    def activate(self, node: Node) -> None:
        self.presses[node.key] = 0.0
        if sound := node.sound if node.enabled else "refuse":
            self.audio.play(sound)
        if node.enabled:
            node.action()

    def _owner_behind(self, intent: Intent) -> Owner:
        """A finger belongs to the owner of the node where it came down, for as long as it stays down."""
        if not isinstance(intent, Point) or intent.finger is None:
            return self.owner_of(intent.device)
        grasped = self._grasped.get(intent.finger)
        return grasped[0].owner if grasped and intent.phase != "down" else None

    def _point(self, point: Point, node: Node | None, cursor: Cursor) -> None:
        steers = self.permits(point.device, None)
        self.hovering = steers and node is not None and point.phase == "move"
        if node and steers and point.phase != "up":
            cursor.move_to(node)
        if point.phase == "move":
            return
        dragged, _ = self._grasped.pop(point.finger, (None, None))
        if node and point.phase == "down":
            self._grasped[point.finger] = node, self._spot
            if node.draggable:
                self.presses[node.key] = 0.0
            else:
                self.activate(node)
        elif dragged and dragged.draggable:
            # The node may have gone, or become another, while it was held.
            for held in [now for now in self.nodes if (now.key, now.label) == (dragged.key, dragged.label)]:
                self.activate(held)
        elif node and node.drop and dragged and dragged.key != node.key:
            node.drop()

    def _steer(self, cursor: Cursor, nodes: Sequence[Node], command: Command) -> None:
        start = cursor.node(nodes)
        if start and command in DIRECTIONS:
            cursor.move_to(neighbour(nodes, start, DIRECTIONS[command]) or start)
        elif command in (Command.NEXT_GROUP, Command.PREVIOUS_GROUP):
            cursor.jump(nodes, 1 if command is Command.NEXT_GROUP else -1)
        if start and cursor.node_id != start.id:
            self.audio.play("focus")
