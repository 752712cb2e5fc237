import { loadCatalogue, preferredLanguage } from "./i18n/catalogue";
import { settings } from "./settings/settings";
import { followTheme } from "./settings/theme";
import "./styles/index.css";

followTheme();

const language = preferredLanguage([settings().language, ...navigator.languages]);
document.documentElement.lang = language;
void loadCatalogue(language).then(() => import("./start"));
