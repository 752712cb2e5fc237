import { expect } from "vitest";
import { Daemon } from "../../cluster/support/daemon";
import { reservePorts } from "../../cluster/support/ports";
import { request, type Site } from "../../server/support/http";

export type Front = Site & { output(): string; stop(): Promise<unknown> };

/** HAProxy before three nodes, configured as it ships. */
export async function startFront({ nodes }: { nodes: { port: number }[] }, maxConnections = 1000): Promise<Front> {
  const address = `127.0.0.1:${await reservePorts()}`;
  const env = {
    ...Object.fromEntries(nodes.map(({ port }, index) => [`NODE${index + 1}`, `127.0.0.1:${port}`])),
    FRONT: address,
    MAX_CONNECTIONS: String(maxConnections),
    PATH: `${process.env.PATH}:/usr/sbin`,
  };
  const haproxy = new Daemon(["haproxy", "-db", "-f", "deploy/haproxy.cfg"], env, "SIGTERM");
  const front = { url: () => `http://${address}`, output: () => haproxy.output, stop: () => haproxy.stop() };
  await haproxy.until(async () => expect((await request(front, "/readyz")).status).toBe(200));
  return front;
}
