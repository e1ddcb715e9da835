"""Stands in for the page, so that the browser's Python can be tested without a browser."""

import json

from game.browser_app import BrowserApp
from game.self_test.driver import Stuck

LATIN = "".join(map(chr, range(32, 256)))


class FakePage:
    """`facts` go with every tick. `commands` holds all that the game has sent."""

    def __init__(self, data_dir, address=None, **facts):
        self.facts = {"size": [1280, 720], "has_lock": True, "keeping": "safe"} | facts
        launch = {"data_dir": str(data_dir), "display_characters": LATIN, "languages": ["en-GB"]}
        launch["address"] = {"seed": "1"} | (address or {})
        self.app = BrowserApp(json.dumps(launch), json.dumps(self.facts), _measure)
        self.commands = []
        self.tick()

    def tick(self, *reports, seconds=0.1):
        tick = self.facts | {"seconds": seconds, "reports": reports}
        self.commands += json.loads(self.app.tick(json.dumps(tick)))

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.tick()

    def sent(self, name):
        return [command[1:] for command in self.commands if command[0] == name]

    @property
    def scene(self):
        return type(self.app.manager.top).__name__

    @property
    def texts(self):
        return [placed.text for placed in self.app.manager.canvas.texts]

    def shows(self, key):
        return self.app.shell.say(key) in self.texts

    def press(self, *node_ids):
        for node_id in node_ids:
            self.wait(0.8)
            boxes = [node.box for node in self.app.manager.canvas.nodes if node.id == node_id]
            if not boxes:
                raise Stuck(f"{self.scene} has no {node_id!r}")
            position = (boxes[0].centerx / 1280, boxes[0].centery / 720)
            self.tick(
                *({"type": "pointer", "phase": phase, "position": position} for phase in ("down", "up"))
            )

    def key(self, code, key):
        self.tick(*({"type": "key", "code": code, "key": key, "down": down} for down in (True, False)))

    def open_adults_page(self):
        self.press("adults")
        self.wait(0.8)
        for root in [round(int(text[1:]) ** 0.5) for text in self.texts if text.startswith("√")]:
            self.key(f"Digit{root}", str(root))
        self.key("Enter", "Enter")


def _measure(line, face, size):
    return len(line) * size * 0.45
