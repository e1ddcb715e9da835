// The browser's Back, or a tablet's swipe for it, works like the game's own. Only from the title does it leave.

export class BackButton {
  #isHeld = false;

  constructor(report) {
    addEventListener("popstate", () => {
      if (history.state?.playing) return;
      if (!this.#isHeld) return history.back();
      history.pushState({ playing: true }, "");
      for (const down of [true, false]) report({ type: "key", code: "Escape", key: "Escape", down });
    });
  }

  holdBack(wanted) {
    this.#isHeld = wanted;
    if (wanted && !history.state?.playing) history.pushState({ playing: true }, "");
  }
}
