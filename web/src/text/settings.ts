import { messages } from "../i18n/messages";
import type en from "../locales/en/settings.json";
import type { Settings } from "../settings/settings";

const t = messages<typeof en>("settings");

/** Each language is offered under its own name, so that its speakers find it whatever the page is in. */
const OWN_NAMES = { en: "English", hi: "हिन्दी", es: "Español" };

export const settingsText = {
  title: t("title"),
  language: t("language"),
  languageHint: t("languageHint"),
  languageChoice(choice: Settings["language"]): string {
    if (choice === "auto") return t("deviceLanguage");
    return choice === "en" ? OWN_NAMES.en : t("modelTranslated", { language: OWN_NAMES[choice] });
  },
  theme: t("theme"),
  boardTheme: t("boardTheme"),
  speed: t("speed"),
  sound: t("sound"),
  choice: (name: "theme" | "boardTheme" | "speed" | "sound", choice: string) => t(`${name}Choice`, { choice }),
  licences: t("licences"),
};
