import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

export interface Proxy {
  port: number;
  /** Swallows all traffic without closing anything, like a network that has gone quiet. */
  silence(): void;
  /** Closes every connection, and each new one at once. */
  cut(): void;
  /** Lets new connections through. Those that were silenced stay so. */
  restore(): void;
  close(): void;
}

/** A TCP proxy on loopback, which stands for a player's unreliable network. */
export async function startProxy(targetPort: number): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  let mode: "open" | "silent" | "cut" = "open";

  function forward(from: Socket, to: Socket): void {
    sockets.add(from);
    if (mode === "silent") silenced.add(from);
    from.on("data", (bytes) => silenced.has(from) || to.write(bytes));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      sockets.delete(from);
      if (!silenced.has(from)) to.end();
    });
  }

  const server = createServer((client) => {
    if (mode === "cut") return client.destroy();
    const upstream = connect(targetPort, "127.0.0.1");
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function cut(): void {
    mode = "cut";
    for (const socket of sockets) socket.destroy();
  }

  return {
    port: (server.address() as AddressInfo).port,
    cut,
    silence() {
      mode = "silent";
      for (const socket of sockets) silenced.add(socket);
    },
    restore() {
      mode = "open";
    },
    close() {
      cut();
      server.close();
    },
  };
}
