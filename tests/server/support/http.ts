import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";

export interface Site {
  /** Where a new connection should go. It may differ from call to call. */
  url(): string;
  /** The PEM certificate to trust, if the site uses TLS. */
  ca?: string;
  /** The loopback address that requests come from, if not 127.0.0.1. */
  from?: string;
  /** Keeps connections open from one request to the next. */
  agent?: http.Agent;
}

export type Headers = Record<string, string>;

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

export interface Refusal {
  status: number;
  code: string;
  message: string;
}

export interface RequestOptions {
  method?: string;
  headers?: Headers;
  /** An object is sent as JSON, and anything else as it is. */
  body?: object | string | Buffer;
}

export async function readReply(response: IncomingMessage): Promise<Reply> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) text += chunk;
  return { status: response.statusCode!, headers: response.headers, text };
}

/** One request, on a connection of its own unless the site has an agent. */
export function request(site: Site, path: string, { method, headers, body = "" }: RequestOptions = {}): Promise<Reply> {
  const { protocol, hostname, port } = new URL(site.url());
  const bytes = typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const options = {
    hostname,
    port,
    method,
    path,
    headers: { "Content-Length": Buffer.byteLength(bytes), ...headers },
    agent: site.agent ?? false,
    ca: site.ca,
    localAddress: site.from,
  };
  return new Promise((resolve, reject) => {
    (protocol === "https:" ? https : http)
      .request(options, (response) => resolve(readReply(response)))
      .on("error", reject)
      .end(Buffer.from(bytes));
  });
}

export function refusalIn({ status, text }: Reply): Refusal {
  if (status < 400) throw new Error(`Expected a refusal, but got ${status}: ${text}`);
  return { status, ...JSON.parse(text).error };
}

/** One node's value of a metric, given with its labels if it has any. */
export async function metric(site: Site, name: string): Promise<number> {
  const { text } = await request(site, "/metrics");
  const line = text.split("\n").find((line) => line.startsWith(`${name} `));
  if (line === undefined) throw new Error(`There is no metric ${name} in:\n${text}`);
  return Number(line.slice(name.length));
}
