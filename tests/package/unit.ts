import { readFileSync } from "node:fs";
import { outputOf } from "../server/support/commands";

/** The values of each line of a unit file that sets the key. */
export function settingsOf(unit: string, key: string): string[] {
  const lines = readFileSync(unit, "utf8").split("\n");
  return lines.filter((line) => line.startsWith(`${key}=`)).map((line) => line.slice(key.length + 1));
}

async function callsNamedBy(name: string): Promise<string[]> {
  if (!name.startsWith("@")) return [name];
  const [, ...lines] = (await outputOf("systemd-analyze", ["syscall-filter", name])).split("\n");
  const members = lines.map((line) => line.trim()).filter((line) => /^[@\w]/.test(line));
  return (await Promise.all(members.map(callsNamedBy))).flat();
}

/** The system calls that the unit's filter lets through. Each line adds some or, after a tilde, takes some away. */
export async function allowedCalls(unit: string): Promise<Set<string>> {
  const allowed = new Set<string>();
  for (const line of settingsOf(unit, "SystemCallFilter")) {
    const calls = await Promise.all(line.replace("~", "").split(" ").map(callsNamedBy));
    for (const call of calls.flat()) allowed[line.startsWith("~") ? "delete" : "add"](call);
  }
  return allowed;
}

/** What a process used, from the output of `strace -f`. */
export function usedIn(trace: string) {
  const all = (pattern: RegExp) => [...new Set([...trace.matchAll(pattern)].map(([, name]) => name!))];
  return { calls: all(/^\d+ +(\w+)\(/gm), addressFamilies: all(/^\d+ +socket\((\w+)/gm) };
}
