import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import type { TestContext } from "vitest";

/** What is lost as the connection breaks. */
export type Loss = "request" | "reply";

export interface CommitTrap {
  url: string;
  /**
   * Breaks the connection of the `count`th COMMIT of a transaction that has sent this text, and resolves when it has.
   * The action runs first. Without one, the server is not told of a lost request, as when a cable is pulled.
   */
  spring(loss: Loss, options?: { after?: string; count?: number; action?: () => unknown }): Promise<void>;
}

/** A proxy on loopback in front of PostgreSQL, which lasts for one test. */
export async function startCommitTrap(test: Pick<TestContext, "onTestFinished">, url: string): Promise<CommitTrap> {
  const sockets = new Set<Socket>();
  let armed: { loss: Loss; after: string; count: number; action?: () => unknown; sprung: () => void } | undefined;

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: Number(new URL(url).port), host: "127.0.0.1", noDelay: true });
    let transaction = "";
    let caught: typeof armed;
    async function breakOff(): Promise<void> {
      await caught!.action?.();
      client.destroy();
      caught!.sprung();
    }
    for (const socket of [client, server]) sockets.add(socket.on("error", () => socket.destroy()));
    client.on("data", (bytes) => {
      transaction += bytes.toString("latin1");
      if (transaction.endsWith("COMMIT\0")) {
        if (armed && transaction.includes(armed.after) && --armed.count === 0) [caught, armed] = [armed, undefined];
        transaction = "";
      }
      if (caught?.loss === "request") void breakOff();
      else server.write(bytes);
    });
    server.on("data", (bytes) => {
      if (!caught) client.write(bytes);
      else if (caught.loss === "reply" && !server.destroyed) {
        server.destroy();
        void breakOff();
      }
    });
    client.on("close", () => (caught && !caught.action) || server.end());
    server.on("close", () => caught || client.end());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  test.onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });

  return {
    url: Object.assign(new URL(url), { port: String((proxy.address() as AddressInfo).port) }).href,
    spring: (loss, { after = "", count = 1, action } = {}) =>
      new Promise((sprung) => (armed = { loss, after, count, action, sprung })),
  };
}
