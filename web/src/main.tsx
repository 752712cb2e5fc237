import { loadCatalogue, preferredLanguage } from "./i18n/catalogue";
import { settings } from "./settings/settings";
import { followTheme } from "./settings/theme";
import "./styles/index.css";

followTheme();

const language = preferredLanguage([settings().language, ...navigator.languages]);
document.documentElement.lang = language;
void loadCatalogue(language, "first").then(() => import("./start"));
// Another page asks for the rest itself, and reports a failure. This only gets it on its way.
if (location.pathname !== "/") loadCatalogue(language).catch(() => undefined);
