/** What the build writes to /version.json. */
export interface Build {
  id: string;
  /** Its hashed files, but for the catalogues. */
  assets: string[];
}

const TIMEOUT_MS = 10_000;

/** The build that this page belongs to. There is none under `npm run dev`. */
export const ownBuildId = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;

/** The build that the server has now, or null if it does not answer. */
export async function servedBuild(): Promise<Build | null> {
  try {
    const response = await fetch("/version.json", { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return response.ok ? ((await response.json()) as Build) : null;
  } catch {
    return null;
  }
}

const kept = new Set<string>();

/**
 * Puts a build's files in the browser's cache, where they outlive the server that has them. They come one at a time,
 * to stay out of a game's way.
 */
export async function keepAssets({ assets }: Build): Promise<void> {
  for (const asset of assets) {
    if (kept.has(asset)) continue;
    kept.add(asset);
    try {
      await (await fetch(asset, { priority: "low" })).blob();
    } catch {
      kept.delete(asset);
      return;
    }
  }
}
