import { useMemo } from "react";
import { Grid } from "../board/grid";
import type { Design } from "./design";

/** The same grid for as long as the layout is the same, so that an edit redraws only the jump that it changes. */
export function useGrid({ size, columns, numbering }: Design): Grid {
  return useMemo(() => new Grid({ size, columns, numbering }), [size, columns, numbering]);
}
