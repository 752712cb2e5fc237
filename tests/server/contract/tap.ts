import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import WebSocket, { WebSocketServer } from "ws";
import { readReply, request, type Headers, type Site } from "../support/http";
import type { Sender } from "./documents";
import type { Inspector } from "./inspector";

export interface Tap extends Site {
  close(): void;
}

/** A proxy on loopback that shows the inspector every request, reply and frame on its way to or from the site. */
export async function tap(site: Site, inspector: Inspector): Promise<Tap> {
  const sockets = new WebSocketServer({ noServer: true });

  async function relayCall(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const call = { method: incoming.method!, target: incoming.url!, body: await text(incoming) };
    const reply = await request(site, call.target, { ...call, headers: incoming.headers as Headers });
    inspector.exchange(call, reply);
    outgoing.writeHead(reply.status, reply.headers).end(reply.text);
  }

  function relayFrames(sender: Sender, from: WebSocket, to: WebSocket): void {
    from.on("message", (data) => {
      inspector.frame(sender, String(data));
      to.send(String(data));
    });
    from.on("close", () => to.close());
  }

  function relayUpgrade(incoming: IncomingMessage, connection: Duplex, head: Buffer): void {
    const call = { method: incoming.method!, target: incoming.url!, body: "" };
    const { authorization } = incoming.headers;
    const url = site.url().replace(/^http/, "ws") + call.target;
    const upstream = new WebSocket(url, { headers: authorization ? { authorization } : {} });
    upstream.on("error", () => connection.destroy());
    upstream.on("unexpected-response", async (_, response) => {
      inspector.exchange(call, await readReply(response));
      upstream.terminate();
    });
    upstream.on("open", () => {
      inspector.exchange(call, { status: 101, headers: {}, text: "" });
      sockets.handleUpgrade(incoming, connection, head, (downstream) => {
        relayFrames("client", downstream, upstream);
        relayFrames("server", upstream, downstream);
      });
    });
  }

  const server = createServer(relayCall).on("upgrade", relayUpgrade).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: () => `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
