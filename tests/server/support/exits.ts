import { expect } from "vitest";
import type { Server } from "../../support/server";

/** What a server logs when it meets an error that it has no answer for. */
export const UNEXPECTED_FAILURE = /"event":"(request|chore|task)_failed"/;

/** Sanitizers report through the exit status, so it is checked even where stopping is not the point of a test. */
export async function stopChecked(server: Server, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  const expected = signal === "SIGKILL" ? { code: null, signal } : { code: 0, signal: null };
  expect(await server.stop(signal), `The server's exit, after logging:\n${server.logs()}`).toEqual(expected);
}
