// The screen's size, full screen, and keeping it awake.

import { withGesture } from "./gestures.js";

const MOST_PIXELS = 6_000_000;

export class Screen {
  #canvas;
  #wantsAwake = false;
  #wakeLock = null;

  constructor(canvas) {
    this.#canvas = canvas;
    // The browser ends the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.keepAwake(this.#wantsAwake));
  }

  // In the device's own pixels.
  get size() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height || 1)));
    return [Math.max(320, Math.round(width * scale)), Math.max(180, Math.round(height * scale))];
  }

  setFullscreen(wanted) {
    if (wanted) withGesture(() => document.documentElement.requestFullscreen?.().catch(() => {}));
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  keepAwake(wanted) {
    this.#wantsAwake = wanted;
    this.#wakeLock?.then((lock) => lock?.release());
    this.#wakeLock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : null;
  }
}
