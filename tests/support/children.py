"""Children with a profile."""

from game.play.seats import Seat


def child_of_year(driver, year, animal="fox", name="Ada"):
    """They have just said "that's me"."""
    profile = driver.app.store.profiles.create(animal, name)
    profile.set_year(year)
    seat = Seat(animal, name=name, profile=profile.id)
    driver.app.store.who.choose(seat)
    return seat
