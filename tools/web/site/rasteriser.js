// Makes a bitmap for each kind of picture in game/platform/pictures.py.

import { fontOf, measure } from "./fonts.js";
import { addressOfSvg, drawPlain, fitted, isPlain, load } from "./svg.js";

const SLICE_MS = 24;

let turn = Promise.resolve(), waiting = 0, sliceBegan = 0;

// A new scene needs hundreds of pictures. They take turns, and leave the page a moment now and then.
function inTurn(work) {
  if (!waiting++) sliceBegan = performance.now();
  const result = turn.then(async () => {
    if (performance.now() - sliceBegan > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceBegan = performance.now();
    }
    waiting--;
    return [work()];
  });
  turn = result.catch(() => {});
  return result.then(([made]) => made);
}

const easel = new OffscreenCanvas(1, 1);
const pen = easel.getContext("2d");

function drawn([width, height], draw) {
  return inTurn(() => {
    easel.width = Math.max(1, width);
    easel.height = Math.max(1, height);
    pen.save();
    // Where nothing is drawn, some browsers have no bitmap to hand over.
    pen.clearRect(0, 0, 1, 1);
    draw();
    pen.restore();
    return easel.transferToImageBitmap();
  });
}

const sizeOf = (image) => [image.width, image.height];

async function fromSvg(markup, size) {
  const image = await inTurn(() => load(addressOfSvg(fitted(markup, size))));
  // Chromium does this off the page's thread.
  return inTurn(() => createImageBitmap(image));
}

// A damaged file leaves a gap.
async function fromSource({ svg, base64 }, size, region) {
  try {
    if (svg) return await fromSvg(svg, size);
    const sheet = await load(`data:image/png;base64,${base64 ?? ""}`);
    return await drawn(size, () => pen.drawImage(sheet, ...(region ?? [0, 0, ...sizeOf(sheet)]), 0, 0, ...size));
  } catch {
    return drawn(size, () => {});
  }
}

// Draws a bitmap anew, and lets go of it.
async function redrawn(image, size, draw) {
  const result = await drawn(size, draw);
  image.close();
  return result;
}

function multiply(tint) {
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = tint;
  pen.fillRect(0, 0, ...sizeOf(easel));
}

async function Sprite({ source, size, region, tint, flips: [across, down, diagonal] }) {
  const image = await fromSource(source, size, region);
  if (!(tint || across || down || diagonal)) return image;
  const [width, height] = diagonal ? sizeOf(image).reverse() : sizeOf(image);
  const place = () => {
    pen.setTransform(across ? -1 : 1, 0, 0, down ? -1 : 1, across ? width : 0, down ? height : 0);
    if (diagonal) pen.transform(0, 1, 1, 0, 0, 0);
    pen.drawImage(image, 0, 0);
    pen.resetTransform();
  };
  return redrawn(image, [width, height], () => {
    place();
    if (!tint) return;
    multiply(tint);
    pen.globalCompositeOperation = "destination-in";
    place();
  });
}

async function Shape({ markup, size, stretched_to: stretched, opacity }) {
  const image = await (isPlain(markup) ? drawn(size, () => drawPlain(pen, markup)) : fromSvg(markup, size));
  if (!stretched && opacity >= 1) return image;
  const thirds = (side, wanted, head = side >> 1, tail = side - head - 1) =>
    [[0, head, 0, head], [head, 1, head, wanted - head - tail], [head + 1, tail, wanted - tail, tail]];
  return redrawn(image, stretched ?? sizeOf(image), () => {
    pen.globalAlpha = Math.max(0, opacity);
    pen.imageSmoothingEnabled = false;
    if (!stretched) return pen.drawImage(image, 0, 0);
    for (const [left, width, x, wide] of thirds(image.width, stretched[0])) {
      for (const [top, height, y, high] of thirds(image.height, stretched[1])) pen.drawImage(image, left, top, width, height, x, y, wide, high);
    }
  });
}

function Lettering({ face, size, lines, colour, align, outline, outline_width: edge, step }) {
  const widths = lines.map((line) => measure(line, face, size).width);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = measure("n", face, size);
  // Accents and other scripts reach beyond the font's own box.
  const widest = Math.max(...widths), margin = 2 * edge + Math.ceil(size / 6);
  const height = ascent + descent + step * (lines.length - 1);
  return drawn([Math.ceil(widest) + 2 * margin, Math.round(height) + 2 * margin], () => {
    Object.assign(pen, { font: fontOf(face, size), fillStyle: colour, lineWidth: 2 * edge, lineJoin: "round" });
    Object.assign(pen, { strokeStyle: outline ?? colour, direction: "ltr" });
    lines.forEach((line, index) => {
      const x = margin + (widest - widths[index]) * { left: 0, centre: 0.5, right: 1 }[align];
      const y = Math.round(margin + ascent + index * step);
      if (outline) for (const drop of [0, edge]) pen.strokeText(line, x, y + drop);
      pen.fillText(line, x, y);
    });
  });
}

function Fill({ size: [width, height], colour, opacity, margin }) {
  return drawn([width + 2 * margin, height + 2 * margin], () => {
    Object.assign(pen, { fillStyle: colour, globalAlpha: opacity });
    pen.fillRect(margin, margin, width, height);
  });
}

function Gradient({ size, colours }) {
  return drawn(size, () => {
    const gradient = pen.createLinearGradient(0, 0, 0, size[1]);
    colours.forEach((colour, index) => gradient.addColorStop(index / Math.max(1, colours.length - 1), colour));
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, ...size);
  });
}

async function Backdrop({ source, size, tint, proportion, sky }) {
  const height = Math.ceil(Math.max(size[1], size[0] / proportion)) + 2;
  const image = await fromSource(source, [Math.ceil(height * proportion), height]);
  const [spareWidth, spareHeight] = [image.width - size[0], image.height - size[1]];
  return redrawn(image, size, () => {
    if (spareWidth < 0 || spareHeight < 0) pen.drawImage(image, 0, 0, ...size);
    else pen.drawImage(image, -(spareWidth >> 1), -Math.floor(spareHeight * sky));
    if (tint) multiply(tint);
  });
}

async function Collage({ size, parts, ground }, bitmapOf) {
  const layers = ground ? [[ground, 0, 0], ...parts] : parts;
  const images = await Promise.all(layers.map(([part]) => bitmapOf(part)));
  return drawn(size, () => layers.forEach(([, x, y], index) => pen.drawImage(images[index], x, y)));
}

const KINDS = { Sprite, Shape, Lettering, Fill, Gradient, Backdrop, Collage };

// `bitmapOf` gives that of a picture which this one is made from.
export const rasterise = (picture, bitmapOf) => KINDS[picture.kind](picture, bitmapOf);
