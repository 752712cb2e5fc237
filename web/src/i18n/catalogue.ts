export type Language = "en" | "hi" | "es";

/** ICU messages, by area and key. Each area is a file in every folder of `locales/`. */
export type Catalogue = Record<string, Record<string, string>>;

const LOADERS = {
  en: () => import("../locales/en"),
  hi: () => import("../locales/hi"),
  es: () => import("../locales/es"),
};

let loaded: { language: Language; catalogue: Catalogue } | undefined;

/** Texts are made as their modules load, so this comes before the rest of the client. */
export async function loadCatalogue(language: Language): Promise<void> {
  const files = Object.entries((await LOADERS[language]()).default);
  const areas = files.map(([path, messages]) => [path.replace(/^\.\/|\.json$/g, ""), messages] as const);
  loaded = { language, catalogue: Object.fromEntries(areas) };
}

export function loadedCatalogue(): { language: Language; catalogue: Catalogue } {
  if (!loaded) throw new Error("No catalogue has been loaded");
  return loaded;
}

export function preferredLanguage(wanted: readonly string[]): Language {
  const known = (code: string | undefined): code is Language => code !== undefined && Object.hasOwn(LOADERS, code);
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find(known) ?? "en";
}
