// Turns SVG into bitmaps.

const ROOT = /<svg\b[^>]*>/;
const ATTRIBUTE = /([\w:-]+)\s*=\s*(["'])(.*?)\2/gs;
const PLAIN_SHAPE = /^<svg width="\d+" height="\d+">(<(rect|path) [^>]*\/>)*<\/svg>$/;

const attributesOf = (tag) => Object.fromEntries([...tag.matchAll(ATTRIBUTE)].map(([, name, , value]) => [name, value]));

// The markup with a root that is as large as fits into `size`. A browser draws it sharply only at that size.
export function fitted(markup, size) {
  return markup.replace(ROOT, (root) => {
    const own = attributesOf(root);
    const view = own.viewBox ?? `0 0 ${parseFloat(own.width)} ${parseFloat(own.height)}`;
    const [, , across, down] = view.trim().split(/[\s,]+/).map(Number);
    const scale = Math.min(size[0] / across, size[1] / down);
    const [width, height] = [across, down].map((side) => Math.max(1, Math.ceil(side * scale - 0.01)));
    const rest = root.slice(4).replace(/\s(width|height|viewBox|xmlns)\s*=\s*(["']).*?\2/gs, "");
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${view}"${rest}`;
  });
}

// As an image, an SVG can neither run scripts nor fetch anything.
export function load(address) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = address;
  });
}

export const addressOfSvg = (markup) => `data:image/svg+xml,${markup.replace(/[%#\n\r\t]/g, encodeURIComponent)}`;

// Plates and rings change size from frame to frame, and loading each as an image would take too long.
export const isPlain = (markup) => PLAIN_SHAPE.test(markup);

export function drawPlain(pen, markup) {
  for (const [tag] of markup.matchAll(/<(rect|path) [^>]*>/g)) {
    const own = attributesOf(tag);
    const path = new Path2D(own.d);
    if (!own.d && own.width > 0 && own.height > 0) path.roundRect(+own.x, +own.y, +own.width, +own.height, +own.rx);
    if (own.fill !== "none") {
      pen.fillStyle = own.fill;
      pen.fill(path);
    }
    if (own.stroke) {
      pen.strokeStyle = own.stroke;
      pen.lineWidth = +own["stroke-width"];
      pen.lineCap = own["stroke-linecap"] ?? "butt";
      pen.lineJoin = own["stroke-linejoin"] ?? "miter";
      pen.stroke(path);
    }
  }
}
