import { memo, use } from "react";
import { CELL, type Grid, type Side } from "./grid";
import { ThemeOfBoard, type BoardTheme } from "./theme";

const TINTS = 5;

interface Tiling {
  gap: number;
  bendRadius: number;
  /** Whether the cells are ruled off from each other, instead of joined in a road. */
  ruled: boolean;
  /** A relative path, drawn from near the bottom right corner of every tinted tile. */
  ornament: string;
}

const TILINGS: Record<BoardTheme, Tiling> = {
  jungle: { gap: 3.5, bendRadius: 30, ruled: false, ornament: "m0 0c-2-20-14-30-34-28c0 20 12 30 34 28l-24-20" },
  ocean: { gap: 7, bendRadius: 43, ruled: false, ornament: "m-2-8q-7-9-14 0t-14 0t-14 0m38-13q-7-9-14 0t-14 0" },
  heritage: {
    gap: 1.6,
    bendRadius: 0,
    ruled: true,
    ornament: "m-16-16c-14-22 14-22 0 0c22-14 22 14 0 0c14 22-14 22 0 0c-22 14-22-14 0 0",
  },
};

/** Tiles touch only where the path runs between them, so the cells read as one winding road. */
function tileOutline(grid: Grid, cell: number, { gap, bendRadius, ruled }: Tiling): string {
  const open = ruled ? [] : [grid.entry(cell), grid.exit(cell)];
  // Open sides overlap a little, which hides the hairline that smoothing leaves between neighbours.
  const inset = (side: Side) => (open.includes(side) ? -0.5 : gap);
  const radius = (a: Side, b: Side) => (open.includes(a) || open.includes(b) ? 0 : bendRadius);
  const arc = (r: number, dx: number, dy: number) => (r === 0 ? "" : `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`);

  const { x, y } = grid.corner(cell);
  const [left, right] = [x + inset("left"), x + CELL - inset("right")];
  const [top, bottom] = [y + inset("top"), y + CELL - inset("bottom")];
  const [topLeft, topRight] = [radius("top", "left"), radius("top", "right")];
  const [bottomLeft, bottomRight] = [radius("bottom", "left"), radius("bottom", "right")];
  return [
    `M${left} ${top + topLeft}${arc(topLeft, 1, -1)}`,
    `H${right - topRight}${arc(topRight, 1, 1)}`,
    `V${bottom - bottomRight}${arc(bottomRight, -1, 1)}`,
    `H${left + bottomLeft}${arc(bottomLeft, -1, -1)}Z`,
  ].join("");
}

function tileClass(grid: Grid, cell: number): string {
  if (cell === grid.size) return "tile-finish";
  return cell % 2 === 0 ? `tile-${grid.rowOf(cell) % TINTS}` : "tile-plain";
}

const DIRECTIONS: Record<Side, [number, number]> = { right: [1, 0], bottom: [0, 1], left: [-1, 0], top: [0, -1] };

/** Points of an arrow, as [distance from the cell's centre towards its exit, distance to one side]. */
// prettier-ignore
const ARROW = { line: [[50, -12], [61, 0], [50, 12]], fill: [[47, -12], [50, -12], [61, 0], [50, 12], [47, 12]] } as const;

function arrow(grid: Grid, cell: number, part: keyof typeof ARROW): string {
  const exit = grid.exit(cell);
  if (!exit) return "";
  const [dx, dy] = DIRECTIONS[exit];
  const corner = grid.corner(cell);
  // An upward arrow keeps to the right, clear of the next cell's number.
  const [x, y] = [corner.x + CELL / 2 + (exit === "top" ? 22 : 0), corner.y + CELL / 2];
  return `M${ARROW[part].map(([along, side]) => `${x + along * dx - side * dy} ${y + along * dy + side * dx}`).join("L")}`;
}

function ornament(grid: Grid, cell: number, tiling: Tiling): string {
  if (cell % 2 === 1 || cell === grid.size) return "";
  const { x, y } = grid.corner(cell);
  return `M${x + 84} ${y + 85}${tiling.ornament}`;
}

interface Props {
  grid: Grid;
  cells: number[];
}

/** One path holds all the tiles of a colour, which is far quicker to draw again than an element for each. */
export function Tiles({ grid, cells }: Props) {
  const tiling = TILINGS[use(ThemeOfBoard)];
  const names = [...new Set(cells.map((cell) => tileClass(grid, cell)))].sort();
  const byColour = (draw: (cell: number) => string) =>
    names.map((name) => {
      const alike = cells.filter((cell) => tileClass(grid, cell) === name);
      return <path key={name} className={name} d={alike.map(draw).join("")} />;
    });

  return (
    <g className="tiles">
      {byColour((cell) => tileOutline(grid, cell, tiling))}
      <g>
        {byColour((cell) => arrow(grid, cell, "fill"))}
        <path className="tile-arrow" d={cells.map((cell) => arrow(grid, cell, "line")).join("")} />
        <path className="tile-ornament" d={cells.map((cell) => ornament(grid, cell, tiling)).join("")} />
      </g>
    </g>
  );
}

const CellNumber = memo(function CellNumber({ grid, cell }: { grid: Grid; cell: number }) {
  const { x, y } = grid.corner(cell);
  return (
    <text x={x + 12} y={y + 34}>
      {cell}
    </text>
  );
});

export function Numbers({ grid, cells }: Props) {
  return (
    <g className="cell-numbers" fontSize={grid.size < 1000 ? 29 : 25}>
      {cells.map((cell) => (
        <CellNumber key={cell} grid={grid} cell={cell} />
      ))}
    </g>
  );
}
