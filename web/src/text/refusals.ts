import { loadedCatalogue } from "../i18n/catalogue";
import { messages, type KeyIn } from "../i18n/messages";

const t = messages("refusals");

/**
 * A refusal in the page's language. The server's own `detail` is English and more exact than its code, so English
 * shows it alone, and other languages quote it where the code does not name the cause.
 */
export function refusalText(code: string, detail: string): string {
  const { language, catalogue } = loadedCatalogue();
  const known = Object.hasOwn(catalogue.refusals ?? {}, code);
  if (!known || (language === "en" && detail)) return detail;
  return t(code as KeyIn<"refusals">, { detail });
}
