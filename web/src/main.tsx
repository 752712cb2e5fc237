import { loadCatalogue, preferredLanguage } from "./i18n/catalogue";
import { settings } from "./settings/settings";
import "./styles/index.css";

const language = preferredLanguage([settings().language, ...navigator.languages]);
document.documentElement.lang = language;
void loadCatalogue(language).then(() => import("./start"));
