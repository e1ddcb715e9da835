// The pictures that the game has described, and the bitmaps of those that were used lately.

import { rasterise } from "./rasteriser.js";

const pixelsOf = (bitmap) => bitmap.width * bitmap.height;

export class Pictures {
  #byNumber = new Map();
  #withBitmap = new Set();
  #pixels = 0;
  #unfinished = 0;
  #now = 0;

  define(number, kind, fields) {
    const picture = { ...fields, kind, bitmap: null, making: null, used: 0 };
    if (fields.source) picture.source = this.#byNumber.get(fields.source);
    if (fields.ground) picture.ground = this.#byNumber.get(fields.ground);
    if (fields.parts) picture.parts = fields.parts.map(([part, x, y]) => [this.#byNumber.get(part), x, y]);
    this.#byNumber.set(number, picture);
  }

  keepOnly(numbers) {
    this.#byNumber = new Map(numbers.map((number) => [number, this.#byNumber.get(number)]));
  }

  use(number) {
    const picture = this.#byNumber.get(number);
    picture.used = this.#now;
    return picture;
  }

  bitmapOf = (picture) => (picture.making ??= this.#make(picture));

  // For the end of a frame. What that has used is kept, whatever the budget.
  trim(budget) {
    const now = this.#now++;
    // A collage that is being made needs its parts.
    if (this.#pixels <= budget || this.#unfinished) return;
    const unused = [...this.#withBitmap].filter((picture) => picture.used < now);
    // Backdrops of earlier scenes go first: one of them outweighs a hundred sprites.
    const isSmall = (picture) => pixelsOf(picture.bitmap) < budget / 12;
    for (const picture of unused.sort((a, b) => isSmall(a) - isSmall(b) || a.used - b.used)) {
      this.#pixels -= pixelsOf(picture.bitmap);
      picture.bitmap.close();
      picture.bitmap = picture.making = null;
      this.#withBitmap.delete(picture);
      if (this.#pixels < budget * 0.9) break;
    }
  }

  async #make(picture) {
    this.#unfinished++;
    try {
      picture.bitmap = await rasterise(picture, this.bitmapOf);
    } finally {
      this.#unfinished--;
    }
    this.#pixels += pixelsOf(picture.bitmap);
    this.#withBitmap.add(picture);
    return picture.bitmap;
  }
}
