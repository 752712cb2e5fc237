import { IntlMessageFormat } from "intl-messageformat";
import { loadedCatalogue } from "./catalogue";

const LOCALES = { en: "en-GB", hi: "hi-IN", es: "es" };

/** For `Intl`: the locale of the language that the page is in. */
export const locale = () => LOCALES[loadedCatalogue().language];

export type Values = Record<string, string | number | boolean>;

/** Formats the messages of one area. `Area` is the type of its English file, so a wrong key does not compile. */
export function messages<Area>(area: string): (key: keyof Area & string, values?: Values) => string {
  const parsed = new Map<string, IntlMessageFormat>();
  return (key, values) => {
    const message = loadedCatalogue().catalogue[area]?.[key] ?? key;
    let format = parsed.get(message);
    if (!format) {
      format = new IntlMessageFormat(message, locale(), undefined, { ignoreTag: true });
      parsed.set(message, format);
    }
    return String(format.format(values));
  };
}
