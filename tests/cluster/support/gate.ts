import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

export type Caller = "node" | "replica" | "sentinel";

function callerOf(bytes: Buffer): Caller | undefined {
  if (bytes.includes("REPLCONF")) return "replica";
  return bytes.includes("SETNAME\r\n") && bytes.includes("sentinel-") ? "sentinel" : undefined;
}

/**
 * The network in front of a store. Replicas and Sentinels must know a primary by one address, so it tells its callers
 * apart by what they say.
 */
export class Gate {
  private readonly links = new Set<{ caller: Caller; ends: Socket[] }>();
  private readonly delays = new Map<Caller, number>();
  private readonly server = createServer((client) => this.admit(client));

  constructor(
    readonly port: number,
    private readonly targetPort: number,
  ) {}

  async open(): Promise<this> {
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    return this;
  }

  /** Holds up what the store sends them. Whatever is still held is lost if the store dies. */
  delay(caller: Caller, ms: number): void {
    this.delays.set(caller, ms);
  }

  /** Swallows their traffic, and closes nothing. */
  partition(...callers: Caller[]): void {
    for (const caller of callers) this.delays.set(caller, Infinity);
  }

  heal(): void {
    for (const { caller, ends } of this.links) {
      if (this.delays.has(caller)) for (const end of ends) end.destroy();
    }
    this.delays.clear();
  }

  close(): void {
    this.server.close();
    for (const { ends } of this.links) for (const end of ends) end.destroy();
  }

  private admit(client: Socket): void {
    const store = connect(this.targetPort, "127.0.0.1");
    const link = { caller: "node" as Caller, ends: [client, store] };
    const delay = () => this.delays.get(link.caller) ?? 0;
    this.links.add(link);

    client.on("data", (bytes) => {
      link.caller = callerOf(bytes) ?? link.caller;
      if (delay() !== Infinity) store.write(bytes);
    });
    store.on("data", (bytes) => {
      if (delay() === 0) client.write(bytes);
      else if (delay() !== Infinity) setTimeout(() => client.write(bytes), delay());
    });
    for (const end of link.ends) {
      end.setNoDelay().on("error", () => {});
      end.on("close", () => {
        if (delay() === Infinity) return;
        this.links.delete(link);
        for (const other of link.ends) other.destroy();
      });
    }
  }
}
