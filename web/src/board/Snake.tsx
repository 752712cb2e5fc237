import { memo } from "react";
import { degrees, onSkin, polyline, skinStrip, snakeSpine } from "./curves";
import type { Grid, Point } from "./grid";

const COLOURINGS = 6;
const MARK_SPACING = 4;
const HEAD = "M-17 0C-17-15-6-22 6-21C19-20 33-13 33 0S19 20 6 21C-6 22-17 15-17 0Z";

/** Each marking is a polygon of [samples along the body, side]. */
// prettier-ignore
const MARKINGS: [number, number][][] = [
  [[0, 0], [2, 0.72], [4, 0], [2, -0.72]],
  [[0, -1], [1, 0], [0, 1], [2, 1], [3, 0], [2, -1]],
  [[0, -1], [1, 0.35], [2, -1], [1, -1]],
  [[1, -1], [1, 1], [2, 1], [2, -1]],
];

function markings(spine: Point[], variant: number): string {
  const shape = MARKINGS[variant % MARKINGS.length]!;
  let path = "";
  for (let start = 2, flip = 1; start + MARK_SPACING < spine.length; start += MARK_SPACING, flip = -flip) {
    path += `${polyline(shape.map(([along, side]) => onSkin(spine, start + along, side * flip)))}Z`;
  }
  return path;
}

function Eye({ y }: { y: number }) {
  return (
    <>
      <circle className="snake-eye" cx="7" cy={y} r="8.5" />
      <circle className="snake-pupil" cx="9" cy={y * 0.92} r="4.4" />
      <circle className="snake-glint" cx="7.5" cy={y * 0.92 - 1.5} r="1.5" />
      <circle className="snake-pupil" cx="26" cy={y * 0.38} r="1.4" />
    </>
  );
}

interface Props {
  grid: Grid;
  from: number;
  to: number;
  /** Picks the colours and the markings. */
  variant: number;
}

export const Snake = memo(function Snake({ grid, from, to, variant }: Props) {
  const spine = snakeSpine(grid, from, to);
  const body = skinStrip(spine, -1, 1);
  const neck = spine[0]!;
  const atHead = `translate(${neck.x} ${neck.y}) rotate(${degrees(spine[2]!, neck)}) translate(-4 0)`;
  return (
    <g className={`snake snake-${variant % COLOURINGS}`}>
      <g className="cast-shadow">
        <path d={body} />
        <path d={HEAD} transform={atHead} />
      </g>
      <path className="snake-skin" d={body} />
      <path className="snake-marks" d={markings(spine, variant)} />
      <path className="snake-shade" d={skinStrip(spine, 0.45, 1)} />
      <path className="snake-shine" d={skinStrip(spine, -0.68, -0.42)} />
      <path className="snake-outline" d={body} />
      <g transform={atHead}>
        <path className="snake-tongue" d="M31 0H42L49-5M42 0L49 5" />
        <path className="snake-skin" d={HEAD} />
        <path className="snake-marks" d="M-14 0L-7-6L2 0L-7 6Z" />
        <path className="snake-outline" d={HEAD} />
        <Eye y={-12} />
        <Eye y={12} />
      </g>
    </g>
  );
});
