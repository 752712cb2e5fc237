import { messages } from "../i18n/messages";
import type { Settings } from "../settings/settings";

const t = messages("settings");

/** Each language is offered under its own name, so that its speakers find it whatever the page is in. */
const OWN_NAMES = { en: "English", hi: "हिन्दी", es: "Español" };

export const settingsText = {
  ...t.plain(),
  languageChoice(choice: Settings["language"]): string {
    if (choice === "auto") return t("deviceLanguage");
    return choice === "en" ? OWN_NAMES.en : t("modelTranslated", { language: OWN_NAMES[choice] });
  },
  choice: (name: "theme" | "boardTheme" | "speed" | "sound", choice: string) => t(`${name}Choice`, { choice }),
};
