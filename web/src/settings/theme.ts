import { onSettingsChange, settings } from "./settings";

/** Keeps the page, and the browser's own bars, in the theme that is chosen or else the system's. */
export function followTheme(): void {
  const darkSystem = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;

  function apply() {
    const { theme } = settings();
    const system = darkSystem.matches ? "dark" : "light";
    root.dataset.theme = theme === "auto" ? system : theme;
    const backdrop = getComputedStyle(root).getPropertyValue("--night-glow");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", backdrop.trim());
  }

  apply();
  darkSystem.addEventListener("change", apply);
  onSettingsChange(apply);
}
