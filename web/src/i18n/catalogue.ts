export type Language = "en" | "hi" | "es";

/** ICU messages, by area and key. Each area is a file in every folder of `locales/`. */
export type Catalogue = Record<string, Record<string, string>>;

const LOADERS = {
  en: { first: () => import("../locales/en"), all: () => import("../locales/en/all") },
  hi: { first: () => import("../locales/hi"), all: () => import("../locales/hi/all") },
  es: { first: () => import("../locales/es"), all: () => import("../locales/es/all") },
};

let loaded: { language: Language; catalogue: Catalogue } | undefined;

/** Texts are made as their modules load, so this comes before them. The home page needs only the `first` part. */
export async function loadCatalogue(language: Language, part: "first" | "all" = "all"): Promise<void> {
  const files = Object.entries((await LOADERS[language][part]()).default);
  const areas = files.map(([path, messages]) => [path.replace(/^\.\/|\.json$/g, ""), messages] as const);
  const earlier = loaded?.language === language && loaded.catalogue;
  loaded = { language, catalogue: { ...earlier, ...Object.fromEntries(areas) } };
}

/** Makes sure that a language can be had, before the page is reloaded in it. */
export const fetchCatalogue = (language: Language) => LOADERS[language].first();

export function loadedCatalogue(): { language: Language; catalogue: Catalogue } {
  if (!loaded) throw new Error("No catalogue has been loaded");
  return loaded;
}

export function preferredLanguage(wanted: readonly string[]): Language {
  const known = (code: string | undefined): code is Language => code !== undefined && Object.hasOwn(LOADERS, code);
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find(known) ?? "en";
}
