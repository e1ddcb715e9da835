// Reports keys, pointers and gamepads as game/platform/browser/link.py reads them.

const UPRIGHT = matchMedia("(orientation: portrait) and (pointer: coarse)");
const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "up" };
const IS_APPLE = /Mac|iP/.test(navigator.platform);

export class Input {
  #reports = [];
  #held = new Map();
  #pads = new Map();

  // `urge` is called when a tick must not wait for the next picture, which may never come.
  constructor(canvas, urge) {
    for (const name of Object.keys(PHASES)) canvas.addEventListener(name, (event) => this.#point(canvas, event));
    for (const name of ["contextmenu", "gesturestart", "mousedown"]) {
      canvas.addEventListener(name, (event) => event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#key(event, true));
    addEventListener("keyup", (event) => this.#key(event, false));
    const presence = (event) => {
      const away = document.hidden || UPRIGHT.matches || event?.type === "blur";
      this.#held.clear();
      this.report({ type: "presence", away });
      if (event) urge();
    };
    for (const [target, name] of [[window, "blur"], [window, "focus"], [document, "visibilitychange"], [UPRIGHT, "change"]]) {
      target.addEventListener(name, presence);
    }
    presence();
    navigator.keyboard?.getLayoutMap?.().then(
      (layout) => this.report({ type: "layout", characters: Object.fromEntries(layout) }),
      () => {},
    );
  }

  report = (report) => this.#reports.push(report);

  take() {
    return this.#reports.splice(0);
  }

  get hasNews() {
    return this.#reports.length > 0;
  }

  // Gamepads send no events, so this is for every picture.
  pollPads() {
    const gone = new Set(this.#pads.keys());
    for (const pad of padsOf().filter(Boolean)) {
      const pressed = pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
      const stick = [0, 1].map((axis) => Math.round((pad.axes[axis] ?? 0) * 50) / 50);
      const state = `${pressed} ${stick}`, standard = pad.mapping === "standard";
      if (state !== this.#pads.get(pad.index)) this.report({ type: "pad", pad: pad.index, name: pad.id, standard, pressed, stick });
      this.#pads.set(pad.index, state);
      gone.delete(pad.index);
    }
    for (const pad of gone) {
      this.#pads.delete(pad);
      this.report({ type: "pad", pad });
    }
  }

  rumble(index) {
    const effect = { duration: 180, strongMagnitude: 0.3, weakMagnitude: 0.6 };
    padsOf()[index]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }

  #point(canvas, event) {
    const phase = PHASES[event.type], isMouse = event.pointerType === "mouse";
    if (isMouse && phase !== "move" && event.button !== 0 && event.button !== 2) return;
    if (phase === "down") {
      window.focus();
      canvas.setPointerCapture(event.pointerId);
    }
    const position = [event.clientX / canvas.clientWidth, event.clientY / canvas.clientHeight];
    const finger = isMouse ? null : event.pointerId, last = this.#reports.at(-1);
    if (phase === "move" && last?.phase === "move" && last.finger === finger) this.#reports.pop();
    this.report({ type: "pointer", phase, position, finger, secondary: event.button === 2 });
  }

  #key(event, down) {
    // An input method, or a keyboard on screen, edits the text field instead.
    const isComposing = event.isComposing || event.keyCode === 229 || (event.key === "Dead" && event.target.id === "field");
    if (down && (isComposing || event.key === "Unidentified" || event.target.id === "again")) return;
    const types = event.getModifierState("AltGraph") || (IS_APPLE && event.altKey);
    const control = event.ctrlKey || event.metaKey;
    // The browser keeps its shortcuts and function keys.
    const isBrowsers = ((control || event.altKey) && !types) || /^F\d+$/.test(event.key);
    if (!isBrowsers) event.preventDefault();
    if (event.repeat || event.key === "F11") return;
    const { code, key, shiftKey: shift, altKey: alt } = event;
    const report = { type: "key", code, key: key.toWellFormed?.() ?? key, down, shift, alt, control, types };
    this.report(report);
    if (down) this.#held.set(code, report);
    else this.#held.delete(code);
    // A Mac does not report the keys that were let go while Cmd was down.
    if (!down && key === "Meta") {
      for (const held of this.#held.values()) this.report({ ...held, down: false });
      this.#held.clear();
    }
  }
}

function padsOf() {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // Without HTTPS, or within another site's frame, they may be withheld.
    return [];
  }
}
