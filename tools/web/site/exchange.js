// Files, the clipboard and the printer.

import { withGesture } from "./gestures.js";

// No file that the game reads is as large, so it will refuse one that has been cut off here.
const LARGEST_FILE = 256 * 1024 * 1024;

export class Exchange {
  #report;
  #picker = document.querySelector("#file");
  #pasted = null;
  #sheet = null;

  constructor(report) {
    this.#report = report;
    this.#picker.addEventListener("change", () => this.#receive([...this.#picker.files]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#receive([...event.dataTransfer.files]);
    });
    addEventListener("paste", (event) => {
      this.#pasted = event.clipboardData.getData("text/plain");
      setTimeout(() => (this.#pasted = null), 1500);
    });
  }

  pickFile() {
    withGesture(() => {
      this.#picker.value = "";
      this.#picker.click();
    });
  }

  // Ctrl+V has brought the text along. For a button, the browser may ask the user.
  readClipboard() {
    const answer = (text) => this.#report({ type: "text", kind: "clipboard", text: text.replace(/\p{Surrogate}/gu, "") });
    if (this.#pasted !== null || !navigator.clipboard) answer(this.#pasted ?? "");
    else withGesture(() => navigator.clipboard.readText().then(answer, () => answer("")));
  }

  download(name, bytes) {
    // With another type, some browsers add an extension of their own.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  print(name, bytes) {
    this.#sheet?.remove();
    const sheet = (this.#sheet = Object.assign(document.createElement("iframe"), { title: name, tabIndex: -1 }));
    sheet.sandbox = "allow-same-origin allow-modals";
    sheet.srcdoc = new TextDecoder().decode(bytes);
    sheet.onload = async () => {
      await sheet.contentDocument.fonts.ready;
      sheet.contentWindow.print();
      window.focus();
    };
    document.body.append(sheet);
  }

  async #receive(files) {
    // A folder cannot be read, and arrives as an empty file.
    const read = (file) => file.slice(0, LARGEST_FILE).arrayBuffer().catch(() => new ArrayBuffer(0));
    const contents = await Promise.all(files.map(read));
    files.forEach((file, index) => this.#report({ type: "text", kind: "file", text: file.name, bytes: contents[index] }));
  }
}
