import { expect } from "vitest";
import type { Player } from "./client";
import { serpentine } from "./commands";
import type { Deployment } from "./deployment";
import type { Report } from "./lobby-protocol";

type Database = Pick<Deployment, "databaseArgs">;

export const runAdmin = (site: Database, ...args: string[]) => serpentine(["admin", ...site.databaseArgs(), ...args]);

/** What a command that has to succeed prints for a person. */
export async function adminText(site: Database, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await runAdmin(site, ...args);
  expect(code, stderr).toBe(0);
  return stdout;
}

export async function admin<T = object>(site: Database, ...args: string[]): Promise<T> {
  return JSON.parse(await adminText(site, "--json", ...args));
}

export async function reportsOn(site: Database, { id }: Player): Promise<Report[]> {
  const { reports } = await admin<{ reports: Report[] }>(site, "reports");
  return reports.filter(({ user }) => user.id === id);
}
