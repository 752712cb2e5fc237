import { useState } from "react";
import { studioText } from "../text/studio";

const ROWS_AT_A_TIME = 60;

/** The start of a list that may have thousands of rows, and a button for more. */
export function useFirstRows<Row>(all: Row[]) {
  const [count, setCount] = useState(ROWS_AT_A_TIME);
  const more = all.length > count && (
    <button className="text-button" onClick={() => setCount(count + ROWS_AT_A_TIME)}>
      {studioText.showMore(all.length - count)}
    </button>
  );
  return { rows: all.slice(0, count), more };
}
