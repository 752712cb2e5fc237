import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const TEXT_FILE = /\.(html|js|css|svg|json|txt)$/;

/** Writes a .gz beside each text file, so that the server never compresses while serving. */
export function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "." }, bundle) {
      for (const name of Object.keys(bundle).filter((name) => TEXT_FILE.test(name))) {
        const path = join(dir, name);
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
      }
    },
  };
}

const PACKAGE_FOLDER = /^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/;

function licenceOf(name: string): string {
  const folder = join("node_modules", name);
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, but has no licence file.`);
  return `# ${name}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

/**
 * Serves the licences of the bundled packages as /licences.txt, since they must travel with the code. `others` are
 * the packages that give no script.
 */
export function licences(others: string[]): Plugin {
  return {
    name: "licences",
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      const packages = new Set([...modules.flatMap((id) => PACKAGE_FOLDER.exec(id)?.[1] ?? []), ...others]);
      const source = [...packages].sort().map(licenceOf).join("\n\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
