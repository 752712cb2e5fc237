import { once } from "node:events";
import { connect, type Socket } from "node:net";
import type { Site } from "./http";

/** A bare TCP connection to the site, for requests that no HTTP client would send. */
export interface Wire {
  socket: Socket;
  received(): string;
  /** Resolves, with all that was received, once the connection has closed. */
  closed: Promise<string>;
}

export async function openWire(site: Site, bytes: string | Buffer = ""): Promise<Wire> {
  const { hostname, port } = new URL(site.url());
  const socket = connect(Number(port), hostname);
  let received = "";
  socket.setEncoding("latin1").on("data", (text: string) => (received += text));
  // A reset is one of the ways in which the server may hang up.
  socket.on("error", () => {});
  const closed = new Promise<string>((resolve) => socket.on("close", () => resolve(received)));
  await once(socket, "connect");
  socket.write(bytes);
  return { socket, closed, received: () => received };
}

/** The text of a request up to its body. */
export function requestHead(line: string, headers: Record<string, string | number> = {}): string {
  const fields = Object.entries({ Host: "localhost", ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${line} HTTP/1.1\r\n${fields.join("")}\r\n`;
}

/** Sends the bytes and reads until the server hangs up. */
export const exchange = async (site: Site, bytes: string | Buffer) => (await openWire(site, bytes)).closed;
