import { refusalIn, request, type Headers, type Refusal, type Reply, type RequestOptions, type Site } from "./http";
import type { GameRecord, ReplyTo, Snapshot, User } from "./protocol";
import { Socket } from "./socket";
import { Tab } from "./tab";

type Body = RequestOptions["body"];

/** A caller of the API. Paths are relative to /api/v1. */
export class Client {
  constructor(
    readonly site: Site,
    readonly headers: Headers = {},
  ) {}

  call(method: string, path: string, body?: Body): Promise<Reply> {
    return request(this.site, `/api/v1${path}`, { method, body, headers: this.headers });
  }

  async succeed<T = Snapshot>(method: string, path: string, body?: Body): Promise<T> {
    const { status, text } = await this.call(method, path, body);
    if (status >= 300) throw new Error(`${method} ${path} was refused with ${status}: ${text}`);
    return JSON.parse(text);
  }

  async refusal(method: string, path: string, body?: Body): Promise<Refusal> {
    return refusalIn(await this.call(method, path, body));
  }

  get<T = Snapshot>(path: string): Promise<T> {
    return this.succeed<T>("GET", path);
  }

  post<T = Snapshot>(path: string, body?: Body): Promise<T> {
    return this.succeed<T>("POST", path, body);
  }

  delete<T = Snapshot>(path: string): Promise<T> {
    return this.succeed<T>("DELETE", path);
  }

  snapshot(game: string): Promise<Snapshot> {
    return this.get(`/games/${game}`);
  }

  record(game: string): Promise<GameRecord> {
    return this.get(`/games/${game}/record`);
  }

  connect(): Promise<Socket> {
    return Socket.open(this.site, this.headers);
  }

  /** Follows the game on a new socket. */
  async watch(game: string): Promise<Tab> {
    return Tab.open(await this.connect(), game);
  }
}

export class Player extends Client {
  constructor(
    site: Site,
    readonly user: User,
    readonly token: string,
    headers: Headers = {},
  ) {
    super(site, { ...headers, Authorization: `Bearer ${token}` });
  }

  get id(): string {
    return this.user.id;
  }

  /** A socket that follows no game, as a tab on the home page has. */
  async openLobby(): Promise<Socket> {
    const socket = await this.connect();
    await socket.flush();
    return socket;
  }

  async unfinishedGames(): Promise<string[]> {
    return (await this.get<ReplyTo<"GET /me">>("/me")).games;
  }
}

export async function signIn(site: Site, name: string, headers: Headers = {}): Promise<Player> {
  const { user, token } = await new Client(site, headers).post<ReplyTo<"POST /guests">>("/guests", { name });
  return new Player(site, user, token, headers);
}

export function guests<Names extends string[]>(site: Site, ...names: Names) {
  return Promise.all(names.map((name) => signIn(site, name))) as Promise<{ [Index in keyof Names]: Player }>;
}
