import { controlsText } from "../text/controls";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { allowShortcuts, useShortcutsAllowed } from "./shortcuts";

type Entry = [keys: string, meaning: string];

const ANYWHERE: Entry[] = [
  ["R", controlsText.key.roll],
  ["1–5", controlsText.key.choose],
  ["W", controlsText.where],
  ["A", controlsText.ahead],
  ["M", controlsText.key.mute],
  ["?", controlsText.key.help],
];

const ON_THE_BOARD: Entry[] = [
  ["← ↑ ↓ →", controlsText.key.pan],
  ["+ −", controlsText.key.zoom],
  ["0", controlsText.follow],
];

function KeyList({ entries }: { entries: Entry[] }) {
  return (
    <dl className="key-list">
      {entries.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={controlsText.keys} onClose={onClose}>
      <Switch
        label={controlsText.useKeys}
        hint={controlsText.useKeysHint}
        checked={useShortcutsAllowed()}
        onChange={allowShortcuts}
      />
      <KeyList entries={ANYWHERE} />
      <h3>{controlsText.onLargeBoard}</h3>
      <KeyList entries={ON_THE_BOARD} />
    </Dialog>
  );
}
