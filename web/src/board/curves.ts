import type { Grid, Point } from "./grid";

const SAMPLE_SPACING = 7;
const MAX_SAMPLES = 1200;
const HALF_WAVE_LENGTH = 125;

export const distance = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

export const degrees = (from: Point, to: Point) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export function polyline(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** The line down a snake's back, from head to tail. The drawing and the sliding token both follow it. */
export function snakeSpine(grid: Grid, from: number, to: number): Point[] {
  const head = grid.anchor(from);
  const tail = grid.anchor(to);
  const length = distance(head, tail);
  const across = { x: (head.y - tail.y) / length, y: (tail.x - head.x) / length };
  const halfWaves = Math.max(2, Math.round(length / HALF_WAVE_LENGTH));
  const amplitude = Math.min(30, 0.24 * (length / halfWaves)) * (from % 2 === 0 ? 1 : -1);
  const samples = Math.min(MAX_SAMPLES, Math.max(24, Math.round(length / SAMPLE_SPACING)));

  return Array.from({ length: samples + 1 }, (_, index) => {
    const share = index / samples;
    const { x, y } = between(head, tail, share);
    const sway = amplitude * Math.sin(share * halfWaves * Math.PI);
    return { x: x + across.x * sway, y: y + across.y * sway };
  });
}

/** Half the body's width, from the neck (share 0) to the tip of the tail (share 1). */
export function snakeRadius(share: number): number {
  const neck = Math.min(1, 0.8 + share);
  const taper = 1 - Math.max(0, (share - 0.4) / 0.6) ** 2;
  return 1 + 13.5 * neck * taper;
}

/** A point on a snake's skin: `side` runs from -1 at one edge to 1 at the other. */
export function onSkin(spine: Point[], index: number, side: number): Point {
  const last = spine.length - 1;
  const ahead = spine[Math.max(0, index - 1)]!;
  const behind = spine[Math.min(last, index + 1)]!;
  const reach = (side * snakeRadius(index / last)) / distance(ahead, behind);
  const { x, y } = spine[index]!;
  return { x: x + (ahead.y - behind.y) * reach, y: y + (behind.x - ahead.x) * reach };
}

/** The outline of the skin between two sides, along the whole body. */
export function skinStrip(spine: Point[], fromSide: number, toSide: number): string {
  const edge = (side: number) => spine.map((_, index) => onSkin(spine, index, side));
  return `${polyline([...edge(fromSide), ...edge(toSide).reverse()])}Z`;
}
