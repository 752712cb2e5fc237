import { CELL, type Grid, type Side } from "./grid";

const TINTS = 5;
const GAP = 3.5;
const BEND_RADIUS = 30;
const ARROW_ROTATION: Record<Side, number> = { right: 0, bottom: 90, left: 180, top: 270 };

/** Tiles touch only where the path runs between them, so the cells read as one winding road. */
function tileOutline(grid: Grid, cell: number): string {
  const open = [grid.entry(cell), grid.exit(cell)];
  // Open sides overlap a little, which hides the hairline that smoothing leaves between neighbours.
  const inset = (side: Side) => (open.includes(side) ? -0.5 : GAP);
  const radius = (a: Side, b: Side) => (open.includes(a) || open.includes(b) ? 0 : BEND_RADIUS);
  const arc = (r: number, dx: number, dy: number) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;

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

function Arrow({ grid, cell }: { grid: Grid; cell: number }) {
  const exit = grid.exit(cell);
  if (!exit) return null;
  const { x, y } = grid.corner(cell);
  // An upward arrow keeps to the right, clear of the next cell's number.
  const shift = exit === "top" ? 22 : 0;
  const transform = `translate(${x + CELL / 2 + shift} ${y + CELL / 2}) rotate(${ARROW_ROTATION[exit]})`;
  return (
    <g transform={transform}>
      <path className={tileClass(grid, cell)} d="M48-12H50L61 0L50 12H48Z" />
      <path className="tile-arrow" d="M50-12L61 0L50 12" />
    </g>
  );
}

interface Props {
  grid: Grid;
  cells: number[];
}

export function Tiles({ grid, cells }: Props) {
  return (
    <g className="tiles">
      {cells.map((cell) => (
        <path key={cell} className={tileClass(grid, cell)} d={tileOutline(grid, cell)} />
      ))}
      {cells.map((cell) => (
        <Arrow key={cell} grid={grid} cell={cell} />
      ))}
    </g>
  );
}

export function Numbers({ grid, cells }: Props) {
  return (
    <g className="cell-numbers" fontSize={grid.size < 1000 ? 29 : 25}>
      {cells.map((cell) => (
        <text key={cell} x={grid.corner(cell).x + 12} y={grid.corner(cell).y + 34}>
          {cell}
        </text>
      ))}
    </g>
  );
}
