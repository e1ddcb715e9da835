// Reads aloud with the device's own voices. Those on a server are left out: they would be sent children's names.

const LISTING_MS = 3000;

const languageOf = (voice) => voice.lang.slice(0, 2).toLowerCase();

export class Speech {
  // Null until they are known.
  languages = null;
  // The number of the last line that has ended.
  spoken = 0;
  #voices = [];
  #line = null;
  #favourites;

  // `favourites` are names of voices by language, the best first.
  constructor(favourites) {
    this.#favourites = favourites;
    const list = () => {
      this.#voices = window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
      if (this.#voices.length) this.languages = [...new Set(this.#voices.map(languageOf))];
    };
    window.speechSynthesis?.addEventListener?.("voiceschanged", list);
    list();
    setTimeout(() => (list(), (this.languages ??= [])), LISTING_MS);
    // An iPad speaks only once a line has been started by a press.
    const unlock = () => this.#voices.length && speechSynthesis.speak(this.#utterance("", this.#voices[0]));
    addEventListener("touchend", unlock, { once: true });
  }

  say(number, text, language) {
    this.hush();
    const liked = this.#favourites[language] ?? [];
    const rank = (voice) => (liked.findIndex((name) => voice.name.startsWith(name)) + 1 || 100) - (voice.default ? 0.5 : 0);
    const [voice] = this.#voices.filter((one) => languageOf(one) === language).sort((a, b) => rank(a) - rank(b));
    if (!voice || !text) return void (this.spoken = number);
    // Kept, or it may be collected before it reports its end.
    this.#line = this.#utterance(text, voice);
    this.#line.onend = this.#line.onerror = () => (this.spoken = Math.max(this.spoken, number));
    speechSynthesis.speak(this.#line);
  }

  hush() {
    if (this.#line) speechSynthesis.cancel();
    this.#line = null;
  }

  #utterance(text, voice) {
    return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
  }
}
