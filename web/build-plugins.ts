import { readFileSync, writeFileSync } from "node:fs";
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

/** Serves the licences of the bundled packages as /licences.txt, since they must travel with the code. */
export function licences(packages: string[]): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const sections = packages.map((name) => `# ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source: sections.join("\n\n") });
    },
  };
}
