// The game's faces, for the worker that measures text and for the page that draws it.

// Each with the share of the size at which it is drawn. Other scripts are left to the device's fonts.
const FACES = {
  display: [1, "lilita"],
  heavy: [0.9, "rubik-700, noto, sans-serif"],
  body: [1, "lexend, rubik-400, noto, sans-serif"],
};

export async function addFonts(fonts, files) {
  const faces = [...files].map(([family, bytes]) => new FontFace(family, bytes));
  for (const face of await Promise.all(faces.map((one) => one.load()))) fonts.add(face);
}

export function fontOf(face, size) {
  const [share, families] = FACES[face];
  return `${Math.max(1, Math.round(size * share))}px ${families}`;
}

let ruler, rulerFont;

export function measure(line, face, size) {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  const font = fontOf(face, size);
  if (font !== rulerFont) ruler.font = rulerFont = font;
  return ruler.measureText(line);
}
