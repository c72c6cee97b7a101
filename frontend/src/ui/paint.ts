// Tools for painting a table's surface. All chance is seeded, so a table always looks the same.

export type Pen = CanvasRenderingContext2D;
export type Painter = (pen: Pen, width: number, height: number) => void;
export type Chance = () => number;

export function seeded(seed: number): Chance {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1 that repeats beyond the unit square. Each octave is twice as fine. */
export function noise(seed: number, across: number, down: number, octaves: number) {
  const chance = seeded(seed);
  const layers = Array.from({ length: octaves }, (_, n) => {
    const [w, h] = [across << n, down << n];
    return { w, h, weight: 0.55 ** n, grid: Float32Array.from({ length: w * h }, chance) };
  });
  const total = layers.reduce((sum, { weight }) => sum + weight, 0);
  const ease = (part: number) => part * part * (3 - 2 * part);
  return (u: number, v: number): number => {
    let sum = 0;
    for (const { w, h, weight, grid } of layers) {
      const x = Math.floor(u * w);
      const y = Math.floor(v * h);
      const right = ease(u * w - x);
      const lower = ease(v * h - y);
      const top = (y % h) * w;
      const foot = ((y + 1) % h) * w;
      const above = grid[top + (x % w)] * (1 - right) + grid[top + ((x + 1) % w)] * right;
      const below = grid[foot + (x % w)] * (1 - right) + grid[foot + ((x + 1) % w)] * right;
      sum += weight * (above * (1 - lower) + below * lower);
    }
    return sum / total;
  };
}

/** A square tile that is drawn when first wanted. */
export function tile(pixels: number, draw: (pen: Pen) => void): () => HTMLCanvasElement {
  let canvas: HTMLCanvasElement | undefined;
  return () => {
    if (canvas) return canvas;
    canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
    const pen = canvas.getContext('2d');
    if (pen) draw(pen);
    return canvas;
  };
}

/** A tile of light and shade. `shade` gets a pixel, and gives -1 for `dark` up to 1 for white. */
export function relief(pixels: number, dark: number[], shade: (x: number, y: number) => number) {
  const white = [255, 255, 255];
  return tile(pixels, (pen) => {
    const image = pen.createImageData(pixels, pixels);
    for (let at = 0; at < pixels * pixels; at++) {
      const light = shade(at % pixels, Math.floor(at / pixels));
      image.data.set(light < 0 ? dark : white, at * 4);
      image.data[at * 4 + 3] = 255 * Math.abs(light);
    }
    pen.putImageData(image, 0, 0);
  });
}

/** Covers everything with a tile, `size` wide. */
export function cover(pen: Pen, picture: HTMLCanvasElement, size: number, degrees = 0): void {
  const pattern = pen.createPattern(picture, 'repeat');
  if (!pattern) return;
  pattern.setTransform(new DOMMatrix().rotate(degrees).scale(size / picture.width));
  wash(pen, pattern);
}

export function wash(pen: Pen, colour: string | CanvasPattern | CanvasGradient): void {
  const scale = pen.getTransform().a;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, pen.canvas.width / scale, pen.canvas.height / scale);
}

/** The lamp's pool of light: colours from the middle outwards. */
export function lamp(pen: Pen, width: number, height: number, ...colours: string[]): void {
  const [x, y] = [width / 2, height * 0.42];
  const light = pen.createRadialGradient(x, y, 0, x, y, Math.hypot(width, height) * 0.56);
  colours.forEach((colour, n) => light.addColorStop(n / (colours.length - 1), colour));
  wash(pen, light);
}

/** Draws around another origin. */
export function placed(
  pen: Pen,
  x: number,
  y: number,
  turn: number,
  scale: number,
  draw: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function fill(pen: Pen, path: string, colour: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function stroke(pen: Pen, path: string, colour: string, width: number): void {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
  pen.stroke(new Path2D(path));
}

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
