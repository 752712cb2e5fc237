import { setTimeout as sleep } from "node:timers/promises";
import { expect, type TestContext } from "vitest";
import type { Deployment, DeploymentOptions } from "../../server/support/deployment";
import { UNEXPECTED_FAILURE } from "../../server/support/exits";
import { range } from "../../server/support/waiting";
import { Node } from "./node";
import { reservePorts } from "./ports";
import { startStores, type StoreOptions, type Stores } from "./stores";

export interface ClusterOptions extends DeploymentOptions, StoreOptions {
  /** Two by default. */
  nodes?: number;
}

/** Each new connection goes to the next node that is running. */
export interface Cluster extends Deployment {
  nodes: [Node, Node, ...Node[]];
  stores: Stores;
}

/** Lets every node finish before a failure is reported, so that none is left behind. */
async function onEach(nodes: Node[], action: (node: Node) => Promise<void>): Promise<void> {
  const actions = nodes.map(action);
  await Promise.allSettled(actions);
  await Promise.all(actions);
}

/** Takes over the stores, and removes them on stopping. The nodes start together, as their migrations must allow. */
export async function startClusterOn(
  stores: Stores,
  { args = [], env, nodes: count = 2 }: ClusterOptions,
): Promise<Cluster> {
  const nodes = range(count, await reservePorts()).map((port) => new Node(port, [...stores.args, ...args], env));
  let connections = 0;
  const cluster: Cluster = {
    stores,
    nodes: nodes as Cluster["nodes"],
    url() {
      const running = nodes.filter((node) => node.isRunning);
      return running[connections++ % running.length]!.url();
    },
    sql: (query) => stores.database.sql(query),
    databaseArgs: () => ["--postgres", stores.database.url],
    logs: () => nodes.map((node) => node.logs()).join(""),
    async restart(signal, downMs = 0) {
      await onEach(nodes, (node) => node.stop(signal));
      await sleep(downMs);
      await onEach(nodes, (node) => node.start());
    },
    async stop() {
      await onEach(nodes, (node) => node.stop()).finally(() => stores.remove());
      expect(cluster.logs()).not.toMatch(UNEXPECTED_FAILURE);
    },
  };
  try {
    await onEach(nodes, (node) => node.start());
  } catch (error) {
    await cluster.stop();
    throw error;
  }
  return cluster;
}

export const startCluster = async (options: ClusterOptions) => startClusterOn(await startStores(options), options);

/** A cluster that lasts for one test. */
export async function ownCluster(test: Pick<TestContext, "onTestFinished">, options: ClusterOptions): Promise<Cluster> {
  const cluster = await startCluster(options);
  test.onTestFinished(() => cluster.stop());
  return cluster;
}
