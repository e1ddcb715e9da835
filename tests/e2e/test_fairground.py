import pygame
import pytest

from game.fairground import plots
from game.fairground.prizes import PRICE_OF_ALL, PRIZE_BY_ID, PRIZES
from game.fairground.trophies import TROPHIES
from game.input.intents import Command
from game.journey.progress import JourneyProgress
from game.scenes.kit.children.chooser import ChildChooser
from game.scenes.kit.prizes import draw_prize, prize_name
from game.scenes.menus.fairground.scene import FairgroundScene
from game.scenes.menus.title import TitleScene
from game.self_test.playing import await_person, play_turn
from game.storage.who_plays import GUEST
from game.ui.canvas import Canvas, Look
from game.ui.geometry import Box
from tests.support.children import child_of_year
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all


def visit(driver, *built, tickets=0):
    """A child's fairground with these things on its first plots."""
    saved = driver.app.store.player(child_of_year(driver, 0)).fairground
    saved.earn(tickets + sum(PRIZE_BY_ID[name].price for name in built))
    for name in built:
        saved.change(lambda grounds, name=name: plots.with_built(grounds, PRIZE_BY_ID[name], 0))
    driver.mouse.press("fairground")
    driver.settle()
    return saved


def layout(saved):
    return {plot: prize.id for plot, prize in plots.standing(saved.content).items()}


def pointed_at(driver):
    """The first node that the hand shows, once it has come."""
    driver.settle()
    driver.wait_until(lambda: driver.app.manager.canvas.has_hand, 0.5)
    pointings = driver.scene.pointings()
    target = next((one for one in pointings if one.always), pointings[0]).targets[0]
    named = [node.id for node in driver.nodes if node.id == target]
    return named[0] if named else next(node.id for node in driver.nodes if node.group == target)


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_the_hand_leads_from_a_fresh_start_to_the_first_prize(driver, plug_in, device):
    hand, store = hand_named(device, driver, plug_in), driver.app.store
    driver.app.services.change_settings(music=0, effects=0)
    for _ in range(20):
        while await_person(driver):
            play_turn(driver, hand)
        scene = driver.scene
        if (
            isinstance(scene, FairgroundScene)
            and not scene.carried
            and store.takings.grounds(scene.seat).owned
        ):
            break
        driver.wait(2)
        hand.press(pointed_at(driver))
    (child,) = store.profiles
    assert layout(store.player(child.seat).fairground) == {2: "spring-horse"}


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_things_are_picked_up_and_put_down_and_stay_there(launch, plug_in, device):
    driver = launch()
    visit(driver, "swing", "slide")
    hand = hand_named(device, driver, plug_in)
    press_all(hand, "move plot:0 plot:8 plot:1 plot:8 plot:1 back")
    assert driver.scene.carried is None
    store = launch().app.store
    assert layout(store.player(store.who.player).fairground) == {1: "swing", 8: "slide"}


def drag(driver, start, end, finger):
    width, height = driver.app.system.window.size
    here, there = driver.mouse.position(start), driver.mouse.position(end)
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
    if finger:
        kinds = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
    for kind, (x, y) in zip(kinds, (here, there, there), strict=True):
        if finger:
            driver.post(kind, x=x / width, y=y / height, dx=0, dy=0, finger_id=1, touch_id=1)
        else:
            driver.post(kind, pos=(x, y), rel=(0, 0), buttons=(1, 0, 0), button=pygame.BUTTON_LEFT)
        driver.step(0.2)


@pytest.mark.parametrize("finger", [False, True])
def test_things_are_dragged_also_to_another_meadow(driver, finger):
    saved = visit(driver, "swing", "slide", "duckling", "puppy", "crab", "robot", "turtle", "ghost")
    drag(driver, "plot:0", "plot:6", finger)
    for start, end in (("plot:1", "shop"), ("plot:1", "meadow:2"), ("meadow:0", "plot:4")):
        drag(driver, start, end, finger)
    assert layout(saved) == {1: "slide", 6: "swing"}
    drag(driver, "plot:1", "meadow:1", finger)
    driver.mouse.press("plot:13")
    assert layout(saved) == {6: "swing", 13: "slide"}


def strolling(saved, meadow):
    return [prize.id for prize in plots.visitors_in(saved.content, meadow)]


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_visitors_are_placed_along_the_path_and_in_other_meadows(driver, plug_in, device):
    saved = visit(driver, "swing", "slide", "duckling", "puppy", "crab", "robot", "turtle", "ghost")
    hand, things = hand_named(device, driver, plug_in), layout(saved)
    (first, second, third), others = strolling(saved, 0), strolling(saved, 1)
    press_all(hand, f"move visitor:{first} visitor:{third}")
    assert strolling(saved, 0) == [second, third, first]
    press_all(hand, f"visitor:{third} meadow:1 plot:10")
    assert (strolling(saved, 0), strolling(saved, 1)) == ([second, first], [third, *others])
    press_all(hand, f"meadow:0 visitor:{first} meadow:1 visitor:{third}")
    press_all(hand, f"meadow:0 visitor:{second} meadow:1 visitor:{third} visitor:{first} meadow:0 walk")
    assert strolling(saved, 0) == [first]
    assert layout(saved) == things and driver.scene.carried is None


def test_a_visitor_is_dragged(driver):
    saved = visit(driver, "duckling", "puppy", "crab")
    first, second, third = strolling(saved, 0)
    drag(driver, f"visitor:{third}", f"visitor:{first}", finger=True)
    assert strolling(saved, 0) == [third, first, second]


def test_a_free_plot_leads_to_the_shop_and_gets_what_is_bought(driver):
    saved = visit(driver, tickets=12)
    press_all(driver.mouse, "plot:9 shelf:stall prize:popcorn buy")
    assert (layout(saved), saved.content.tickets) == ({9: "popcorn"}, 0)
    press_all(driver.mouse, "shop shelf:ride prize:rocket")
    assert "buy" not in [node.id for node in driver.nodes]
    driver.mouse.press("wish")
    assert saved.content.next_prize.id == "rocket"


def test_a_press_makes_a_thing_react_even_with_reduced_motion(driver):
    driver.app.services.change_settings(reduced_motion=True)
    visit(driver, "cans")
    still = driver.app.manager.canvas.stamps
    driver.wait(1)
    assert driver.app.manager.canvas.stamps == still and not driver.scene.busy
    driver.mouse.press("plot:0")
    driver.wait(1)
    assert driver.app.manager.canvas.stamps != still and driver.scene.busy
    driver.wait(2)
    assert not driver.scene.busy


def test_every_prize_has_a_name_and_everything_but_outfits_moves_and_reacts(driver):
    def picture(prize, clock, act):
        canvas = Canvas((1280, 720), driver.app.system.fonts, Look())
        draw_prize(canvas, prize, Box(0, 0, 240, 240), clock, act)
        return canvas.stamps

    assert len({prize_name(driver.app.shell.say, prize) for prize in PRIZES}) == len(PRIZES)
    for prize in (prize for prize in PRIZES if not prize.is_outfit):
        assert picture(prize, 0, 0) != picture(prize, 0.7, 0), prize.id
        assert picture(prize, 0.7, 0) != picture(prize, 1.2, 0.4), prize.id


def test_a_bought_hat_is_worn_on_the_title_and_at_the_table(launch):
    driver = launch()
    visit(driver, tickets=90)
    press_all(driver.mouse, "shop shelf:hat prize:royal buy")
    driver = launch()
    assert [seat.figure for seat in driver.app.store.who.faces()] == ["fox+royal"]
    driver.mouse.press("play")
    assert driver.app.store.remembered.content.seats[0].hat == "royal"


def test_what_stars_opened_is_owned_and_costs_nothing(driver):
    saved = visit(driver, tickets=3)
    driver.app.store.player(driver.scene.seat).journey.save(JourneyProgress({"meadow-plus": 3}))
    press_all(driver.mouse, "shop shelf:hat prize:party")
    assert (driver.scene.seat.hat, saved.content.tickets) == ("party", 3)


@pytest.mark.parametrize("has_sibling", [False, True])
def test_a_guest_becomes_a_child_and_takes_the_tickets_along(driver, has_sibling):
    store = driver.app.store
    if has_sibling:
        child_of_year(driver, 2)
    store.who.choose(GUEST)
    store.takings.earn(GUEST, 8)
    driver.mouse.press("fairground")
    driver.expect(ChildChooser)
    press_all(driver.mouse, "new year:0 done")
    driver.expect(FairgroundScene)
    assert [store.takings.grounds(seat).tickets for seat in (store.current_child(), GUEST)] == [8, 0]
    driver.keyboard.give(Command.BACK)
    driver.expect(TitleScene)


def test_the_fullest_fairground_and_its_screens_are_well_laid_out(driver):
    visitors = [prize.id for prize in PRIZES if prize.kind == "visitor"]
    saved = visit(driver, *visitors[:7], tickets=PRICE_OF_ALL)
    for trophy in TROPHIES[::2]:
        saved.award(trophy)
    for presses in ("meadow:0", "trophies", "back shop shelf:hat", "prize:wizard", "back back wardrobe"):
        press_all(driver.mouse, presses)
        driver.settle()
        assert_well_laid_out(driver)
    assert saved.content.trophies and not saved.content.new_trophies
