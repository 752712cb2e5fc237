import { memo, use } from "react";
import { degrees, onSkin, polyline, skinStrip, snakeSpine } from "./curves";
import type { Grid, Point } from "./grid";
import { ThemeOfBoard, type BoardTheme } from "./theme";

const COLOURINGS = 6;
const MARK_SPACING = 4;

/** A polygon of [samples along the body, side]. */
type Marking = [number, number][];

// prettier-ignore
const MARKS = {
  diamond: [[0, 0], [2, 0.72], [4, 0], [2, -0.72]],
  chevron: [[0, -1], [1, 0], [0, 1], [2, 1], [3, 0], [2, -1]],
  tooth: [[0, -1], [1, 0.35], [2, -1], [1, -1]],
  band: [[1, -1], [1, 1], [2, 1], [2, -1]],
  fleck: [[1, 0.35], [2, 0.7], [3, 0.35], [2, 0]],
  scale: [[1, -0.8], [2, 0], [1, 0.8], [3, 0]],
  fin: [[0, 0], [1, 2], [3, 1.7], [4, 0]],
} satisfies Record<string, Marking>;

interface Species {
  head: string;
  /** The mark on the head. */
  brow: string;
  /** A tongue, or whiskers. */
  mouth: string;
  markings: Marking[];
  eye: { x: number; y: number; radius: number };
  finned?: boolean;
}

/** A tree snake, a sea serpent and a hooded cobra. Heads face along the x axis. */
const SPECIES: Record<BoardTheme, Species> = {
  jungle: {
    head: "M-17 0C-17-15-6-22 6-21C19-20 33-13 33 0S19 20 6 21C-6 22-17 15-17 0Z",
    brow: "M-14 0L-7-6L2 0L-7 6Z",
    mouth: "M31 0H42L49-5M42 0L49 5",
    markings: [MARKS.diamond, MARKS.chevron, MARKS.tooth, MARKS.band],
    eye: { x: 7, y: 12, radius: 8.5 },
  },
  ocean: {
    head: "M-14 0L-27-14L-15-16L-22-31L-2-20C16-22 36-10 36 0S16 22-2 20L-22 31L-15 16L-27 14Z",
    brow: "M-9-16L-16-25L-4-18ZM-9 16L-16 25L-4 18ZM-10 0L-4-4L4 0L-4 4Z",
    mouth: "M31-6Q44-10 40-22M31 6Q44 10 40 22",
    markings: [MARKS.fleck],
    eye: { x: 12, y: 10, radius: 8 },
    finned: true,
  },
  heritage: {
    head: "M-36 0C-36-14-22-27-6-27C6-27 12-18 15-13C26-13 36-7 36 0S26 13 15 13C12 18 6 27-6 27C-22 27-36 14-36 0Z",
    brow: "M-2-16a6 6 0 1 0 .1 0M-2 4a6 6 0 1 0 .1 0M-6-12Q-40 0-6 12Q-28 0-6-12",
    mouth: "M35 0H44L50-5M44 0L50 5",
    markings: [MARKS.scale],
    eye: { x: 22, y: 7, radius: 4.6 },
  },
};

/** A shape repeated down the body, on alternate sides. */
function repeated(spine: Point[], shape: Marking): string {
  let path = "";
  for (let start = 2, flip = 1; start + MARK_SPACING < spine.length; start += MARK_SPACING, flip = -flip) {
    path += `${polyline(shape.map(([along, side]) => onSkin(spine, start + along, side * flip)))}Z`;
  }
  return path;
}

function Eye({ x, y, radius }: Species["eye"]) {
  return (
    <g transform={`translate(${x} ${y}) scale(${radius / 8.5})`}>
      <circle className="snake-eye" r="8.5" />
      <circle className="snake-pupil" cx="2" r="4.4" />
      <circle className="snake-glint" cx="0.5" cy="-1.5" r="1.5" />
    </g>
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
  const { head, brow, mouth, markings, eye, finned } = SPECIES[use(ThemeOfBoard)];
  const spine = snakeSpine(grid, from, to);
  const body = skinStrip(spine, -1, 1);
  const neck = spine[0]!;
  const atHead = `translate(${neck.x} ${neck.y}) rotate(${degrees(spine[2]!, neck)}) translate(-4 0)`;
  return (
    <g className={`snake snake-${variant % COLOURINGS}`}>
      <g className="cast-shadow">
        <path d={body} />
        <path d={head} transform={atHead} />
      </g>
      {finned && <path className="snake-fins" d={repeated(spine, MARKS.fin)} />}
      <path className="snake-skin" d={body} />
      <path className="snake-marks" d={repeated(spine, markings[variant % markings.length]!)} />
      <path className="snake-shade" d={skinStrip(spine, 0.45, 1)} />
      <path className="snake-shine" d={skinStrip(spine, -0.68, -0.42)} />
      <path className="snake-outline" d={body} />
      <g transform={atHead}>
        <path className="snake-tongue" d={mouth} />
        <path className="snake-skin" d={head} />
        <path className="snake-marks" d={brow} />
        <path className="snake-outline" d={head} />
        <Eye {...eye} y={-eye.y} />
        <Eye {...eye} />
      </g>
    </g>
  );
});
