// Cotton paper's tooth and fibres, drawn once as a tile that all cards share.

const SIZE = 256;
const FIBRES = 420;

let drawn = false;

function draw(paper: CanvasRenderingContext2D): void {
  const tooth = paper.createImageData(SIZE, SIZE);
  for (let at = 0; at < tooth.data.length; at += 4) {
    const depth = Math.random() - Math.random();
    tooth.data.set(depth > 0 ? [255, 250, 238, depth * 30] : [80, 56, 24, -depth * 22], at);
  }
  paper.putImageData(tooth, 0, 0);
  for (let fibre = 0; fibre < FIBRES; fibre++) {
    // Clear of the tile's edges, where a cut-off fibre would show the seam.
    const [x, y] = [0, 0].map(() => 4 + Math.random() * (SIZE - 8));
    const near = (middle: number) => middle + (Math.random() - 0.5) * 18;
    paper.strokeStyle = fibre % 2 ? 'rgb(255 252 244 / 0.1)' : 'rgb(110 80 36 / 0.06)';
    paper.beginPath();
    paper.moveTo(near(x), near(y));
    paper.quadraticCurveTo(x, y, near(x), near(y));
    paper.stroke();
  }
}

/** Gives the page the image `--grain`, shortly after the first call. */
export function layGrain(): void {
  if (drawn) return;
  drawn = true;
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  // Kept off the graphics card, since it is read back at once.
  const paper = canvas.getContext('2d', { willReadFrequently: true });
  if (!paper) return;
  draw(paper);
  canvas.toBlob((tile) => {
    if (tile)
      document.documentElement.style.setProperty('--grain', `url(${URL.createObjectURL(tile)})`);
  });
}
