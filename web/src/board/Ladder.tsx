import { memo } from "react";
import { degrees, distance } from "./curves";
import type { Grid } from "./grid";

const HALF_WIDTH = 16;
const OVERHANG = 12;
const RUNG_SPACING = 28;
const MAX_RUNGS = 500;

export const Ladder = memo(function Ladder({ grid, from, to }: { grid: Grid; from: number; to: number }) {
  const foot = grid.anchor(from);
  const top = grid.anchor(to);
  const length = distance(foot, top);
  const gaps = Math.min(MAX_RUNGS, Math.round(length / RUNG_SPACING));

  // Drawn lying along the x axis, then stood in place.
  const rail = (y: number) => `M${-OVERHANG} ${y}H${length + OVERHANG}`;
  const rung = (index: number) => `M${((index * length) / gaps).toFixed(1)} ${-HALF_WIDTH}V${HALF_WIDTH}`;
  const rails = rail(-HALF_WIDTH) + rail(HALF_WIDTH);
  const rungs = Array.from({ length: gaps + 1 }, (_, index) => rung(index)).join("");
  const inPlace = `translate(${foot.x} ${foot.y}) rotate(${degrees(foot, top)})`;

  return (
    <g className="ladder">
      <g className="cast-shadow">
        <path className="ladder-shadow" d={rails + rungs} transform={inPlace} />
      </g>
      <g transform={inPlace}>
        <path className="ladder-rung-edge" d={rungs} />
        <path className="ladder-rung" d={rungs} />
        <path className="ladder-rail-edge" d={rails} />
        <path className="ladder-rail" d={rails} />
      </g>
    </g>
  );
});
