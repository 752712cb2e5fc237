// Reads frame times out of one of Chromium's traces.

export const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "disabled-by-default-devtools.timeline.frame",
];

/** Times are in microseconds. `tdur` counts only the time for which the thread was running. */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

export interface Timings {
  /** In milliseconds, from each frame that the compositor drew to the next, while something was moving. */
  frames: number[];
  /** The processor time of each task of the page's main thread, in milliseconds. */
  tasks: number[];
}

/** The page stamps the trace with "moving" and "still". */
export function readTimings(trace: TraceEvent[]): Timings {
  const messageOf = (event: TraceEvent) => (event.name === "TimeStamp" ? event.args?.data?.message : undefined);
  const mainThread = trace.find((event) => messageOf(event) === "moving");
  if (!mainThread) throw new Error("Nothing moved while the trace was taken");
  const events = trace.filter(({ pid }) => pid === mainThread.pid).sort((a, b) => a.ts - b.ts);

  const timings: Timings = { frames: [], tasks: [] };
  let moving = false;
  let lastFrame: number | null = null;
  for (const event of events) {
    const message = messageOf(event);
    if (message === "moving" || message === "still") {
      moving = message === "moving";
      lastFrame = null;
    } else if (event.name === "DrawFrame" && moving) {
      if (lastFrame !== null) timings.frames.push((event.ts - lastFrame) / 1000);
      lastFrame = event.ts;
    } else if (event.name === "RunTask" && event.tid === mainThread.tid) {
      timings.tasks.push((event.tdur ?? 0) / 1000);
    }
  }
  if (timings.frames.length === 0) throw new Error("The trace has no DrawFrame events: has Chromium renamed them?");
  return timings;
}
