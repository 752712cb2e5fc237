import type { TestContext } from "vitest";
import { serpentine } from "../../server/support/commands";
import { startStores, type StoreOptions, type Stores } from "./stores";

export const migrate = (dataDir: string, { args }: Pick<Stores, "args">) =>
  serpentine(["migrate", "--data", dataDir, ...args]);

/** Empty stores that last for one test. */
export async function ownStores(context: TestContext, options?: StoreOptions): Promise<Stores> {
  const stores = await startStores(options);
  context.onTestFinished(() => stores.remove());
  return stores;
}
