import { between, snakeSpine } from "../board/curves";
import type { Grid } from "../board/grid";
import { FULL_SCALE, type Spot } from "../board/placement";
import type { Beat } from "./choreography";

const LEAP_STEPS = 6;
const HOP_HEIGHT = 34;
const RETURN_HEIGHT = 110;
const CLIMB_STEPS = 12;
const MAX_SLIDE_STEPS = 80;

/** An arc that leaves out its first point, so that arcs can be joined. */
function leap(from: Spot, to: Spot, height: number): Spot[] {
  return Array.from({ length: LEAP_STEPS }, (_, index) => {
    const share = (index + 1) / LEAP_STEPS;
    const lift = 4 * share * (1 - share);
    const { x, y } = between(from, to, share);
    return { x, y: y - height * lift, scale: from.scale + (to.scale - from.scale) * share + 0.14 * lift };
  });
}

function waypoints(grid: Grid, beat: Beat, from: Spot, to: Spot): Spot[] {
  switch (beat.kind) {
    case "throw":
      return [];
    case "hop": {
      const stops = [...beat.cells.slice(0, -1).map((cell) => ({ ...grid.anchor(cell), scale: FULL_SCALE })), to];
      return stops.flatMap((stop, index) => leap(stops[index - 1] ?? from, stop, HOP_HEIGHT)).slice(0, -1);
    }
    case "snake": {
      const spine = snakeSpine(grid, beat.from, beat.to).slice(1, -1);
      const stride = Math.ceil(spine.length / MAX_SLIDE_STEPS);
      return spine.filter((_, index) => index % stride === 0).map((point) => ({ ...point, scale: 0.85 * FULL_SCALE }));
    }
    case "ladder":
      return Array.from({ length: CLIMB_STEPS - 1 }, (_, index) => ({
        ...between(grid.anchor(beat.from), grid.anchor(beat.to), (index + 1) / CLIMB_STEPS),
        scale: FULL_SCALE * (index % 2 === 0 ? 1.12 : 1),
      }));
    case "portal":
      return [from, to].map((end) => ({ ...end, scale: 0 }));
    case "return":
      return leap(from, to, RETURN_HEIGHT).slice(0, -1);
    case "shake":
      return [-12, 12, -8, 8].map((offset) => ({ ...to, x: to.x + offset }));
  }
}

/** The spots that a token passes during a beat, evenly spaced in time. */
export function route(grid: Grid, beat: Beat, from: Spot, to: Spot): Spot[] {
  return [from, ...waypoints(grid, beat, from, to), to];
}
