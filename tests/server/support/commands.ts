import { execFile } from "node:child_process";
import { join } from "node:path";
import { BINARY } from "../../support/server";
import { PATIENCE_MS } from "./waiting";

export interface Outcome {
  /** Null if a signal ended the program. */
  code: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

function run(program: string, args: string[], { input, env }: RunOptions = {}): Promise<Outcome> {
  const options = { env: { ...process.env, ...env }, timeout: PATIENCE_MS, maxBuffer: 64 * 1024 * 1024 };
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      if (typeof error?.code === "string") reject(error);
      else resolve({ code: child.exitCode, stdout, stderr });
    });
    // A program may exit without reading its input.
    child.stdin!.on("error", () => {}).end(input);
  });
}

export const serpentine = (args: string[], options?: RunOptions) => run(BINARY, args, options);

/** The output of a program that has to succeed. */
export async function outputOf(program: string, args: string[]): Promise<string> {
  const { code, stdout, stderr } = await run(program, args);
  if (code !== 0) throw new Error(`${program} exited with ${code}: ${stderr}`);
  return stdout;
}

export type Row = Record<string, string | number | null>;

export async function querySqlite(dataDir: string, query: string): Promise<Row[]> {
  const database = join(dataDir, "serpentine.db");
  const output = await outputOf("sqlite3", ["-batch", "-json", "-cmd", ".timeout 10000", database, query]);
  return output.trim() === "" ? [] : JSON.parse(output);
}
