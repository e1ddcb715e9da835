"""Makes all of `assets/prepared` now, which the game would otherwise do on first use."""

from game.i18n import LANGUAGES
from game.i18n.catalogues import catalogue
from game.platform.desktop.typefaces import RUBIK_WEIGHTS, rubik


def prepare_all() -> None:
    for language in LANGUAGES:
        catalogue(language)
    for weight in RUBIK_WEIGHTS:
        rubik(weight)


if __name__ == "__main__":
    prepare_all()
