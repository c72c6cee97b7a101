// Where the cards of a hand lie, and which of them a finger means.
import { ASPECT, covers, INDEX, type Placement, type Point, type Size } from './placement';

const MARGIN = 14;
/** With less of each card in sight than this, in pixels, one row is too full. */
const TIGHTEST = 30;
/** How far beside a card a finger may land, in pixels. */
const REACH = 24;

/** The width of a card in a single row, which is the largest that a hand draws. */
export function fullWidth(area: Size): number {
  return area.height * 0.6;
}

function stepOf(count: number, width: number, area: Size): number {
  return Math.min(width * 0.62, (area.width - 2 * MARGIN - width) / Math.max(1, count - 1));
}

/** Cards on an arc whose crest is at `top`, and whose ends are at most `sag` lower. */
function row(count: number, width: number, top: number, sag: number, area: Size): Placement[] {
  const step = stepOf(count, width, area);
  const half = (step * (count - 1)) / 2;
  const radius = Math.max(width * 9, (half * half) / (2 * sag));
  return Array.from({ length: count }, (_, index) => {
    const x = index * step - half;
    return {
      x: area.width / 2 + x,
      y: top + (width * ASPECT) / 2 + (x * x) / (2 * radius),
      width,
      angle: ((x / radius) * 180) / Math.PI,
    };
  });
}

/** A place for each card, in reading order. Later cards lie on top of earlier ones. */
export function fan(count: number, area: Size): Placement[] {
  const { height } = area;
  for (const width of [fullWidth(area), height * 0.53]) {
    if (count < 2 || stepOf(count, width, area) >= Math.max(TIGHTEST, width * INDEX.width))
      return row(count, width, height * 0.89 - width * ASPECT, height * 0.05, area);
  }
  const back = Math.ceil(count / 2);
  const readable = (area.width - 2 * MARGIN) / (1 + (back - 1) * INDEX.width);
  const width = Math.min(height * 0.46, readable);
  const front = height * 0.95 - width * ASPECT;
  return [
    ...row(back, width, Math.max(0, front - width * 0.7), height * 0.03, area),
    ...row(count - back, width, front, height * 0.03, area),
  ];
}

function liesBehind(card: Placement, front: Placement): boolean {
  return front.y - card.y > front.width / 3;
}

/** The top edge of the row behind a card. Infinity if there is none. */
export function topOfRowBehind(places: Placement[], index: number): number {
  const front = places[index];
  const behind = places.filter((place) => front && liesBehind(place, front));
  return Math.min(...behind.map(({ y, width }) => y - (width * ASPECT) / 2));
}

/** The index of the card that shows at a point or close to it, or -1. */
export function cardAt(places: Placement[], point: Point): number {
  const hit = places.findLastIndex((place) => covers(place, point));
  if (hit >= 0) return hit;
  for (const distance of [REACH / 2, REACH]) {
    for (const [x, y] of [
      [0, distance],
      [0, -distance],
      [distance, 0],
      [-distance, 0],
    ]) {
      const near = places.findLastIndex((p) => covers(p, { x: point.x + x, y: point.y + y }));
      if (near >= 0) return near;
    }
  }
  return -1;
}

/**
 * The card that a finger means while some are lifted, so that the cards lie at `shown`. A lifted
 * card takes no tap from the row behind it: that tap would play it.
 */
export function cardAimedAt(places: Placement[], shown: Placement[], point: Point): number {
  const resting = cardAt(places, point);
  const seen = shown.findLastIndex((place) => covers(place, point));
  if (seen < 0 || shown[seen].y === places[seen].y) return resting;
  return resting >= 0 && liesBehind(places[resting], places[seen]) ? resting : seen;
}

/** The index that an arrow key, Home or End leads to, or null for any other key. */
export function cardAfterKey(places: Placement[], index: number, key: string): number | null {
  const { x, y, width } = places[index];
  const last = places.length - 1;
  const inOtherRow = (down: number) =>
    places
      .map((place, other) => ({ other, place }))
      .filter(({ place }) => (place.y - y) * down > width / 3)
      .sort((a, b) => Math.abs(a.place.x - x) - Math.abs(b.place.x - x))[0]?.other ?? index;
  const targets: Record<string, number> = {
    ArrowLeft: Math.max(0, index - 1),
    ArrowRight: Math.min(last, index + 1),
    ArrowUp: inOtherRow(-1),
    ArrowDown: inOtherRow(1),
    Home: 0,
    End: last,
  };
  return targets[key] ?? null;
}
