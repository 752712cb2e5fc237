import { loadedCatalogue } from "../i18n/catalogue";
import { messages } from "../i18n/messages";
import type en from "../locales/en/refusals.json";

type Code = keyof typeof en;

const t = messages<typeof en>("refusals");

/**
 * A refusal in the page's language. The server's own `detail` is English and more exact than its code, so English
 * shows it alone, and other languages quote it where the code does not name the cause.
 */
export function refusalText(code: string, detail: string): string {
  const { language, catalogue } = loadedCatalogue();
  const known = Object.hasOwn(catalogue.refusals ?? {}, code);
  if (!known || (language === "en" && detail)) return detail;
  return t(code as Code, { detail });
}
