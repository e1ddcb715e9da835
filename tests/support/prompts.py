"""Checks that what the screen asks for can be done."""

from contextlib import suppress

from game.rules import IllegalAction
from game.rules.arena import JOKER, Laid, laid_tiles
from game.scenes.kit.station.draft import joker_as


def spots_of(driver, file):
    """Where on the stage the pictures lie whose path holds this."""
    canvas = driver.app.manager.canvas
    stamps = (stamp for stamp in canvas.stamps if file in getattr(stamp.picture, "path", ""))
    return [
        (canvas.window.x + one.x / canvas.scale, canvas.window.y + one.y / canvas.scale) for one in stamps
    ]


def hands(driver):
    return spots_of(driver, "hand.svg")


def hand_points_at(driver, node_id):
    return any(map(driver.node(node_id).box.inflate(130, 130).holds, hands(driver)))


def check_prompt(driver):
    """Returns the name of the prompt that was checked, if a sum is being laid."""
    scene, nodes = driver.scene, {node.id for node in driver.nodes}
    if "operation:+" not in nodes or getattr(scene, "person", 0) is None:
        return None
    draft, say = scene.station.builder.draft, scene.say
    rules, state = (
        (scene.round.rules, scene.round.state) if hasattr(scene, "round") else (scene.rules, scene.state)
    )
    free = {rules.board.number_at(cell) for cell in rules.free_cells(state)}
    fewest = rules.min_tiles(state.mover) if hasattr(rules, "min_tiles") else 2

    def can_point():
        result = draft.open_line.result if draft.open_line else draft.left.value
        return result in free and len(laid_tiles(draft.term)) >= fewest

    possible = {
        "first_tile": lambda: any(draft.hand),
        "second_field": lambda: rules.can_claim(state),
        "operation": lambda: any(draft.hand),
        "second_tile": lambda: any(_can_lay(draft, operand) for operand in filter(None, draft.hand)),
        "tens_tile": lambda: any(draft.hand),
        "point": can_point,
        "point_or_go_on": lambda: can_point() and "result" in nodes,
        "go_on_or_point": lambda: can_point() and any(draft.hand),
        "open_pad": lambda: "result" in nodes,
        "nothing_fits": lambda: "erase" in nodes,
        "must_pass": lambda: driver.node("end_turn").enabled and not rules.can_claim(state),
    }
    for name, is_possible in possible.items():
        if say(f"arena.{name}") in driver.texts:
            assert is_possible(), f"{name} is asked for, but impossible with {draft}"
            return name
    return None


def _can_lay(draft, operand):
    is_joker = isinstance(operand.term, Laid) and operand.value == JOKER
    for choice in [joker_as(operand.slot, digit) for digit in range(1, 10)] if is_joker else [operand]:
        for on_tens in (False, True)[: 1 + draft.variant.has_tens]:
            with suppress(IllegalAction):
                return (draft.use_tens() if on_tens else draft).lay(choice)
    return None
