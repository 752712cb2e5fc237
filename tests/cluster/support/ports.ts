import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { range } from "../../server/support/waiting";

// Below the ports that Linux gives to outgoing connections, one of which could take that of a server that is down.
const [LOWEST, BLOCK_SIZE, BLOCKS] = [10_000, 16, 1000];

async function occupy(port: number): Promise<Server | undefined> {
  const server = createServer().unref();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return server;
  } catch {
    return undefined;
  }
}

const release = (server?: Server) => server && once(server.close(), "close");

/** The first of 15 free ports in a row. The one after them stays occupied, which keeps other tests off the block. */
export async function reservePorts(): Promise<number> {
  for (let attempt = 0; attempt < 100; ++attempt) {
    const first = LOWEST + BLOCK_SIZE * randomInt(BLOCKS);
    const claim = await occupy(first + BLOCK_SIZE - 1);
    if (!claim) continue;
    const trials = await Promise.all(range(BLOCK_SIZE - 1, first).map(occupy));
    await Promise.all(trials.map(release));
    if (trials.every(Boolean)) return first;
    await release(claim);
  }
  throw new Error("There is no block of free ports");
}
