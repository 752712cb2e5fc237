import { PASSWORD } from "./accounts";
import { Client, Player } from "./client";
import type { Headers, Reply, RequestOptions, Site } from "./http";
import type { ReplyTo } from "./protocol";

export type Me = ReplyTo<"GET /me">;

/** A caller that keeps its cookies, as a browser does. */
export class CookieJar extends Client {
  readonly cookies = new Map<string, string>();

  constructor(site: Site, headers: Headers = {}) {
    super(site, { ...headers });
  }

  override async call(method: string, path: string, body?: RequestOptions["body"]): Promise<Reply> {
    this.headers.Cookie = [...this.cookies].map(([name, value]) => `${name}=${value}`).join("; ");
    const reply = await super.call(method, path, body);
    for (const line of reply.headers["set-cookie"] ?? []) {
      const [name, value] = line.split(";")[0]!.split("=") as [string, string];
      if (line.includes("Max-Age=0;")) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return reply;
  }

  /** Gives the same guest as a bearer of their token. */
  async becomeGuest(name: string): Promise<Player> {
    const { user, token } = await this.post<ReplyTo<"POST /guests">>("/guests", { name });
    return new Player(this.site, user, token);
  }

  logIn(username: string, password = PASSWORD): Promise<Reply> {
    return this.call("POST", "/sessions", { username, password });
  }

  me(): Promise<Me> {
    return this.get<Me>("/me");
  }
}
