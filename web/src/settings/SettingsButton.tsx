import { useState } from "react";
import { fetchCatalogue, loadedCatalogue, preferredLanguage } from "../i18n/catalogue";
import { servedBuild } from "../pwa/build";
import { settingsText } from "../text/settings";
import { Dialog } from "../ui/Dialog";
import { Segments, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { changeSettings, CHOICES, useSettings, type Settings } from "./settings";

const SEGMENTED = {
  theme: CHOICES.theme,
  boardTheme: CHOICES.boardTheme,
  speed: ["slow", "normal", "fast", "instant"] satisfies Settings["speed"][],
  sound: CHOICES.sound,
};

async function switchLanguage(choice: Settings["language"]): Promise<void> {
  const language = preferredLanguage([choice, ...navigator.languages]);
  await fetchCatalogue(language).catch(async (failure: unknown) => {
    // The browser may only be remembering an earlier failure, which the reload clears.
    if (!(await servedBuild())) throw failure;
  });
  changeSettings({ language: choice });
  if (language !== loadedCatalogue().language) location.reload();
}

function SettingsForm() {
  const chosen = useSettings();
  const { run, error } = useAction();
  return (
    <>
      <Select
        label={settingsText.language}
        hint={settingsText.languageHint}
        value={chosen.language}
        choices={CHOICES.language}
        describe={(choice) => settingsText.languageChoice(choice)}
        onChange={(choice) => run(() => switchLanguage(choice))}
      />
      <ErrorLine error={error} />
      {(Object.keys(SEGMENTED) as (keyof typeof SEGMENTED)[]).map((name) => (
        <Segments<string>
          key={name}
          label={settingsText[name]}
          value={chosen[name]}
          choices={SEGMENTED[name]}
          describe={(choice) => settingsText.choice(name, choice)}
          onChange={(choice) => changeSettings({ [name]: choice })}
        />
      ))}
      <a className="hint" href="/licences.txt" target="_blank">
        {settingsText.licences}
      </a>
    </>
  );
}

/** The settings open over the page, so that they can be changed in the middle of a game. */
export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        className="icon-button"
        aria-label={settingsText.title}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="settings" />
      </button>
      {open && (
        <Dialog title={settingsText.title} onClose={() => setOpen(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </>
  );
}
