import { ItemTile } from "../items/ItemIcon";
import { classes } from "../ui/classes";
import type { Box, Grid } from "./grid";
import type { Lighting, PlacedMark } from "./marks";

const TAG_LETTER_WIDTH = 13;

const outline = ({ left, top, right, bottom }: Box) => `M${left} ${top}H${right}V${bottom}H${left}Z`;

function Badge({ mark: { item, tag, centre, scale, tagOffset } }: { mark: PlacedMark }) {
  const width = TAG_LETTER_WIDTH * (tag?.length ?? 0) + 14;
  return (
    <g transform={`translate(${centre.x} ${centre.y}) scale(${scale})`}>
      <ItemTile sign={item} />
      {tag && (
        <g className="lit-tag" transform={`translate(${tagOffset.x} ${tagOffset.y})`}>
          <rect x={-width / 2} y="-14" width={width} height="28" rx="14" />
          <text y="8">{tag}</text>
        </g>
      )}
    </g>
  );
}

/** For eyes and fingers only: buttons beside the dice offer the same choices to keyboards and screen readers. */
export function LitCells({ grid, lighting, marks }: { grid: Grid; lighting: Lighting; marks: PlacedMark[] }) {
  const { seat, spotlight, onPick } = lighting;
  const cells = [...new Set(marks.map(({ lit }) => outline(lit)))].join("");
  return (
    <svg
      className={classes("board-art lit-cells", `seat-${seat}`, spotlight && "lit-spotlight")}
      viewBox={`0 0 ${grid.width} ${grid.height}`}
      aria-hidden="true"
    >
      {spotlight && <path className="lit-veil" d={outline(grid.bounds) + cells} />}
      <path className="lit-ring" d={cells} />
      {marks.map((mark) => (
        <Badge key={mark.item} mark={mark} />
      ))}
      {onPick &&
        marks.map(({ item, target }) => (
          <path
            key={item}
            className="lit-target"
            d={outline(target)}
            data-item={item ?? "none"}
            onClick={() => onPick(item)}
          />
        ))}
    </svg>
  );
}
