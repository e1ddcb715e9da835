// Effects and music. They arrive after the title, and a browser keeps silent until something has been pressed.

import { patiently, unpack } from "./downloads.js";

const FADE_SECONDS = 0.9, LATEST_MS = 250;

export class Sound {
  #context = null;
  #files = null;
  #effects = new Map();
  #volumes = { music: 1, effects: 1 };
  #gains = {};
  #track = null;
  #playing = null;

  constructor() {
    // It takes long to make, so that is done while the page has nothing else to do.
    setTimeout(() => this.#open(), 300);
    const wake = () => this.#context?.state !== "running" && this.#context?.resume();
    for (const name of ["pointerup", "mousedown", "keydown", "gamepadconnected"]) addEventListener(name, wake, true);
    document.addEventListener("visibilitychange", () => this.#context?.[document.hidden ? "suspend" : "resume"]());
  }

  async load(file) {
    this.#files = await patiently(() => unpack(file));
    this.#startMusic();
  }

  setVolumes(music, effects) {
    this.#volumes = { music, effects };
    for (const [name, node] of Object.entries(this.#gains)) node.gain.value = this.#volumes[name];
  }

  async play(name) {
    // A gamepad's press counts for the browser too, but sends no event.
    if (this.#context?.state === "suspended" && !document.hidden && navigator.userActivation?.hasBeenActive) this.#context.resume();
    if (this.#context?.state !== "running" || !this.#files || !this.#volumes.effects) return;
    if (!this.#effects.has(name)) this.#effects.set(name, this.#decode(`sounds/${name}.ogg`));
    const asked = performance.now(), buffer = await this.#effects.get(name);
    if (!buffer || performance.now() - asked > LATEST_MS) return;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#gains.effects);
    source.start();
  }

  playMusic(track) {
    if (track === this.#track) return;
    this.#track = track;
    this.#startMusic();
  }

  #open() {
    if (!window.AudioContext) return;
    this.#context = new AudioContext();
    for (const [name, gain] of Object.entries(this.#volumes)) {
      this.#gains[name] = new GainNode(this.#context, { gain });
      this.#gains[name].connect(this.#context.destination);
    }
    this.#startMusic();
  }

  // A tune is decoded whole, as only that loops without a gap.
  async #startMusic() {
    const context = this.#context, track = this.#track, playing = {};
    this.#playing?.source?.stop();
    this.#playing = playing;
    const buffer = context && this.#files && track && (await this.#decode(`music/${track}.ogg`));
    if (!buffer || this.#playing !== playing) return;
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(0, context.currentTime).linearRampToValueAtTime(1, context.currentTime + FADE_SECONDS);
    playing.source = new AudioBufferSourceNode(context, { buffer, loop: true });
    playing.source.connect(fade).connect(this.#gains.music);
    playing.source.start();
  }

  // A browser that cannot decode it plays on in silence.
  #decode(name) {
    return this.#context.decodeAudioData(this.#files.get(name).slice().buffer).catch((error) => console.warn(name, error));
  }
}
