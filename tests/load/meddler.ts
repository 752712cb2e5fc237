import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { text as textOf } from "node:stream/consumers";
import { WebSocket, WebSocketServer } from "ws";

export interface Meddling {
  /** What to send in place of a message. Sockets are numbered as they open. */
  message?(text: string, socket: number): string[];
  record?(text: string): string;
}

/** A proxy that makes a sound server look like a faulty one. */
export async function startMeddler(target: string, meddling: Meddling) {
  const proxy = createServer((request, response) => {
    const { method, headers, url = "" } = request;
    const onward = forward(target + url, { method, headers }, async (reply) => {
      const body = await textOf(reply).catch(() => "");
      response.statusCode = reply.statusCode!;
      response.end(meddling.record && url.endsWith("/record") ? meddling.record(body) : body);
    });
    request.pipe(onward).on("error", () => response.destroy());
  });

  let opened = 0;
  const sockets = new WebSocketServer({ noServer: true });
  proxy.on("upgrade", (request, stream, head) => {
    const number = opened++;
    const headers = { authorization: request.headers.authorization! };
    const server = new WebSocket(target.replace("http", "ws") + request.url, { headers });
    stream.on("error", () => {}).on("close", () => server.terminate());
    server.on("error", () => stream.destroy());
    server.on("open", () =>
      sockets.handleUpgrade(request, stream, head, (client) => {
        client.on("error", () => {}).on("message", (data) => server.send(String(data)));
        server.on("message", (data) => {
          for (const text of meddling.message?.(String(data), number) ?? [String(data)]) client.send(text);
        });
      }),
    );
  });

  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}
