// An invisible field over the game's own. A tap on it brings up the device's keyboard, and input methods work in it.

export class TextField {
  #field = document.querySelector("#field");
  #isComposing = false;
  #isEdited = false;
  #wasTouched = false;

  constructor() {
    const field = this.#field;
    addEventListener("pointerdown", (event) => (this.#wasTouched = event.pointerType !== "mouse"), true);
    field.addEventListener("compositionstart", () => (this.#isComposing = true));
    field.addEventListener("compositionend", () => {
      this.#isComposing = false;
      this.#isEdited = true;
    });
    field.addEventListener("input", () => (this.#isEdited = true));
    // The game draws its cursor at the end, wherever the field was tapped.
    for (const name of ["click", "focus", "keyup"]) {
      field.addEventListener(name, () => this.#isComposing || field.setSelectionRange(field.value.length, field.value.length));
    }
    // The game's own keys take over, with what has been composed so far.
    document.querySelector("canvas").addEventListener("pointerdown", () => (this.#wasTouched || this.#isComposing) && field.blur());
  }

  takeReports() {
    const text = this.#field.value.replace(/\p{Surrogate}/gu, "");
    const reports = this.#isEdited ? [{ type: "text", kind: "edited", text }] : [];
    this.#isEdited = false;
    return reports;
  }

  show(wanted) {
    const field = this.#field, wasHidden = field.hidden;
    field.hidden = !wanted;
    if (!wanted) return field.blur();
    const [area, text] = wanted;
    ["left", "top", "width", "height"].forEach((side, index) => (field.style[side] = `${100 * area[index]}%`));
    if (!this.#isComposing && !this.#isEdited && field.value !== text) field.value = text;
    // On a tablet, that would cover the game's own letters with a keyboard that nobody asked for.
    if (wasHidden && !this.#wasTouched) field.focus({ preventScroll: true });
  }
}
