import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { lowerLimit, openDescriptors } from "../../../tests/server/support/resources";
import { atOnce, eventually } from "../../../tests/server/support/waiting";
import { openWire } from "../../../tests/server/support/wire";
import { startNode } from "../deployments";
import { judge } from "../figures";
import type { Options } from "../options";

const MOST_PERCENT = 20;

/** The time that a process has spent running, in user and kernel mode together. */
function processorMs(pid: number): number {
  const MS_PER_TICK = 10;
  const fieldsAfterName = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
  return (Number(fieldsAfterName[11]) + Number(fieldsAfterName[12])) * MS_PER_TICK;
}

export async function descriptors({ seconds = 2 }: Options): Promise<void> {
  const server = await startNode();
  await lowerLimit(server, "nofile", openDescriptors(server) + 5);
  const crowd = await atOnce(30, () => openWire({ url: () => server.url }));
  await eventually(() => {
    if (!server.logs().includes("accept_failed")) throw new Error("The server did not run out of descriptors");
  });

  const before = processorMs(server.pid);
  await sleep(seconds * 1000);
  const percent = (100 * (processorMs(server.pid) - before)) / (seconds * 1000);
  judge("Out of descriptors", `${percent.toFixed(1)}% of a core`, `under ${MOST_PERCENT}%`, percent < MOST_PERCENT);

  for (const { socket } of crowd) socket.destroy();
  await server.stop();
}
