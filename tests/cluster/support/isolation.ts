import { Gate } from "./gate";
import { reservePorts } from "./ports";
import type { Stores } from "./stores";

export interface OwnNetwork {
  redis: Gate;
  postgres: Gate;
  /** The options that send a node through these, straight to the primary. */
  args: string[];
  close(): void;
}

/** A way to the stores for one node, which can be cut without touching the others'. */
export async function ownNetwork({ redis: { primary, password }, database }: Stores): Promise<OwnNetwork> {
  const port = await reservePorts();
  const postgresUrl = new URL(database.url);
  const redis = await new Gate(port, primary.port).open();
  const postgres = await new Gate(port + 1, Number(postgresUrl.port)).open();
  postgresUrl.port = String(postgres.port);
  return {
    redis,
    postgres,
    args: ["--redis", `redis://:${password}@127.0.0.1:${redis.port}`, "--postgres", postgresUrl.href],
    close() {
      redis.close();
      postgres.close();
    },
  };
}
