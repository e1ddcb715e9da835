// Puts frames on the canvas. It repaints only what has changed, for devices without a graphics card.

import { Pictures } from "./pictures.js";

const CACHED_SCREENS = 7;
// Changes are noted on a grid with so many cells across.
const COLUMNS = 32;

export class Painter {
  pictures = new Pictures();
  #canvas;
  #pen;
  #painted = null;
  #oldScene = null;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext("2d", { alpha: false });
    canvas.addEventListener("contextrestored", () => (this.#painted = null));
  }

  prepare(numbers) {
    for (const number of numbers) this.pictures.bitmapOf(this.pictures.use(number));
  }

  keepForIris() {
    this.#oldScene = new OffscreenCanvas(this.#canvas.width, this.#canvas.height);
    this.#oldScene.getContext("2d").drawImage(this.#canvas, 0, 0);
  }

  // It waits for the frame's pictures, unless they have a stand-in.
  async paint([width, height], stamps, iris, irisColour) {
    const { pictures } = this, canvas = this.#canvas, missing = [];
    const shown = stamps.map(([number, , , , , , standIn]) => {
      const picture = pictures.use(number);
      if (picture.bitmap) return [number, picture];
      const making = pictures.bitmapOf(picture);
      if (standIn && pictures.use(standIn).bitmap) return [standIn, pictures.use(standIn)];
      missing.push(making);
      return [number, picture];
    });
    if (missing.length) await Promise.all(missing);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.#painted = null;
    }
    const marks = stamps.map((stamp, index) => markOf(...shown[index], stamp));
    const before = this.#painted;
    this.#painted = marks;
    const whole = [[0, 0, width, height]];
    for (const area of !before || this.#oldScene ? whole : (this.#patches(before) ?? whole)) this.#repaint(area, marks);
    if (iris === null) this.#oldScene = null;
    else if (this.#oldScene) this.#paintIris(iris, irisColour);
    pictures.trim(CACHED_SCREENS * Math.max(width * height, 1280 * 720));
  }

  // Rectangles that cover all cells with a change, or null if that is most of them.
  #patches(before) {
    const side = Math.ceil(this.#canvas.width / COLUMNS);
    const rows = Array.from({ length: Math.ceil(this.#canvas.height / side) }, () => new Uint8Array(COLUMNS + 1));
    for (const { left, top, right, bottom } of changesBetween(before, this.#painted)) {
      if (right <= 0 || bottom <= 0) continue;
      for (const row of rows.slice(Math.max(0, Math.floor(top / side)), Math.ceil(bottom / side))) {
        row.fill(1, Math.max(0, Math.floor(left / side)), Math.min(COLUMNS, Math.ceil(right / side)));
      }
    }
    const patches = [];
    let above = new Map(), cells = 0;
    rows.forEach((row, y) => {
      const runs = new Map();
      for (let x = row.indexOf(1), end; x >= 0; x = row.indexOf(1, end)) {
        end = row.indexOf(0, x);
        const run = x * 64 + end;
        if (!above.has(run)) patches.push([x * side, y * side, (end - x) * side, 0]);
        runs.set(run, above.get(run) ?? patches.at(-1)).get(run)[3] += side;
        cells += end - x;
      }
      above = runs;
    });
    return cells > 0.7 * COLUMNS * rows.length ? null : patches;
  }

  #repaint([x, y, width, height], marks) {
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    for (const mark of marks) {
      if (mark.right <= x || mark.bottom <= y || mark.left >= x + width || mark.top >= y + height) continue;
      pen.globalAlpha = mark.alpha;
      if (!mark.transform) {
        pen.drawImage(mark.bitmap, mark.left, mark.top);
        continue;
      }
      pen.setTransform(...mark.transform);
      pen.drawImage(mark.bitmap, -mark.bitmap.width / 2, -mark.bitmap.height / 2);
      pen.resetTransform();
    }
    pen.restore();
  }

  // The old scene stays outside a growing circle. Strips are far quicker than a round clip; the rim hides their steps.
  #paintIris(opened, colour) {
    const pen = this.#pen, { width, height } = this.#canvas;
    const radius = (opened * Math.hypot(width, height)) / 2, strip = Math.max(2, Math.floor(height / 120));
    for (let y = 0; y < height; y += strip) {
      const edge = Math.round(width / 2 - Math.sqrt(Math.max(0, radius ** 2 - (y + strip / 2 - height / 2) ** 2)));
      if (edge > 0) for (const x of [0, width - edge]) pen.drawImage(this.#oldScene, x, y, edge, strip, x, y, edge, strip);
    }
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3 * strip });
    pen.beginPath();
    pen.arc(width / 2, height / 2, radius, 0, 2 * Math.PI);
    pen.stroke();
  }
}

function changesBetween(before, now) {
  const changed = [];
  const [old, fresh] = [[before, now], [now, before]].map(([these, others]) => {
    const keys = new Set(others.map((mark) => mark.key));
    changed.push(...these.filter((mark) => !keys.has(mark.key)));
    return these.filter((mark) => keys.has(mark.key));
  });
  // What has stayed may lie higher or lower in the stack.
  while (old.length && old.at(-1).key === fresh.at(-1)?.key) old.pop(), fresh.pop();
  let first = 0;
  while (first < old.length && old[first].key === fresh[first]?.key) first++;
  return [...changed, ...old.slice(first), ...fresh.slice(first)];
}

// A stamp as it lies on the canvas. Those with the same `key` look the same.
function markOf(number, { bitmap }, [, x, y, zoom, angle, opacity]) {
  let { width, height } = bitmap, transform = null;
  if (zoom !== 1 || angle) {
    const cos = zoom * Math.cos((angle * Math.PI) / 180), sin = zoom * Math.sin((angle * Math.PI) / 180);
    transform = [cos, -sin, sin, cos, Math.round(x), Math.round(y)];
    const [wide, high] = [Math.abs(cos), Math.abs(sin)];
    [width, height] = [width * wide + height * high + 4, width * high + height * wide + 4];
  }
  const left = Math.round(x - width / 2), top = Math.round(y - height / 2);
  const key = `${number} ${transform?.[4] ?? left} ${transform?.[5] ?? top} ${zoom} ${angle} ${opacity}`;
  return { key, bitmap, transform, alpha: opacity / 255, left, top, right: left + width, bottom: top + height };
}
