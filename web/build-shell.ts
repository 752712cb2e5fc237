import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { transformWithEsbuild, type Plugin, type Rollup } from "vite";

const WORKER_SOURCE = "web/worker/service-worker.ts";

type Chunk = Rollup.OutputChunk;

const address = (fileName: string) => `/${fileName}`;
const holds = (pattern: RegExp) => (chunk: Chunk) => chunk.moduleIds.some((id) => pattern.test(id));
const isCatalogue = holds(/\/locales\//);
const isFirstCatalogue = holds(/\/locales\/\w+\/index\.ts$/);

/** The entry, the module that it starts once it has a catalogue, and all that they import. */
function firstChunks(chunks: Chunk[]): Chunk[] {
  const starts = (chunk: Chunk) => chunk.isEntry || holds(/\/src\/start\.tsx$/)(chunk);
  const found = new Set(chunks.filter(starts));
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

/** The areas whose texts the first page makes, but whose messages come later. */
function lateAreas(first: Chunk[], chunks: Chunk[]): string[] {
  const namesIn = (some: Chunk[], pattern: RegExp) =>
    some.flatMap(({ moduleIds }) => moduleIds.flatMap((id) => pattern.exec(id)?.[1] ?? []));
  const late = namesIn(
    chunks.filter((chunk) => !isFirstCatalogue(chunk)),
    /\/locales\/\w+\/(\w+)\.json/,
  );
  return namesIn(first, /\/text\/(\w+)\.ts$/).filter((area) => late.includes(area));
}

/**
 * Gives the build an id, which goes into the page, /version.json and the service worker. Also names the first scripts
 * in the page, so that they are all fetched at once.
 */
export function shell(): Plugin {
  return {
    name: "shell",
    enforce: "post",
    async generateBundle(_, bundle) {
      const page = bundle["index.html"] as Rollup.OutputAsset;
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const hashed = Object.keys(bundle)
        .filter((name) => name.startsWith("assets/"))
        .sort();
      const id = createHash("sha256").update(page.source).update(hashed.join()).digest("hex").slice(0, 16);

      const html = String(page.source);
      const first = firstChunks(chunks);
      const late = lateAreas(first, chunks).join(", ");
      if (late) this.error(`The home page uses the texts of ${late}, which locales/*/index.ts leaves out.`);

      const unnamed = first.filter(({ fileName }) => !html.includes(fileName));
      const tags = [
        `<meta name="build" content="${id}" />`,
        ...unnamed.map(({ fileName }) => `<link rel="modulepreload" crossorigin href="${address(fileName)}" />`),
      ];
      // The entry chooses the theme, so nothing is painted before it has run.
      page.source = html
        .replace('<script type="module"', '<script type="module" blocking="render"')
        .replace("</head>", `${tags.map((tag) => `  ${tag}\n  `).join("")}</head>`);

      const fileNames = (some: Chunk[]) => some.map(({ fileName }) => fileName);
      const catalogues = fileNames(chunks.filter(isCatalogue));
      const assets = hashed.filter((name) => !catalogues.includes(name)).map(address);
      this.emitFile({ type: "asset", fileName: "version.json", source: JSON.stringify({ id, assets }) });

      const needed = first.flatMap(({ fileName, viteMetadata }) => [
        fileName,
        ...(viteMetadata?.importedCss ?? []),
        ...(viteMetadata?.importedAssets ?? []),
      ]);
      const BUILD = JSON.stringify({
        id,
        shell: [...new Set([...needed, ...fileNames(chunks.filter(isFirstCatalogue))])].map(address),
      });
      const { code } = await transformWithEsbuild(readFileSync(WORKER_SOURCE, "utf8"), WORKER_SOURCE, {
        define: { BUILD },
        format: "iife",
        minify: true,
      });
      this.emitFile({ type: "asset", fileName: "service-worker.js", source: code });
    },
  };
}
