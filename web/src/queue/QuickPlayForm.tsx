import { useState } from "react";
import { MAX_SEATS, MIN_SEATS, MODES, type Mode } from "../api/queue";
import { useSession } from "../session/session";
import { queueText } from "../text/queue";
import { range, Select } from "../ui/fields";
import { ErrorLine } from "../ui/Notice";
import { navigate } from "../ui/router";
import { useAction } from "../ui/useAction";
import { queuePath } from "./wish";

export function QuickPlayForm() {
  const { signIn } = useSession();
  const { run, busy, error } = useAction();
  const [seats, setSeats] = useState(MIN_SEATS);

  async function queue(mode: Mode) {
    await signIn();
    navigate(queuePath({ mode, seats, with: [] }));
  }

  return (
    <section className="card quick-play">
      <div className="heading-row">
        <h2>{queueText.title}</h2>
        <Select label={queueText.seats} value={seats} choices={range(MIN_SEATS, MAX_SEATS)} onChange={setSeats} />
      </div>
      <div className="ways-to-play">
        {MODES.map((mode) => (
          <button key={mode} className="button" aria-disabled={busy} onClick={() => run(() => queue(mode))}>
            {queueText.modes[mode]} <small>{queueText.modeHints[mode]}</small>
          </button>
        ))}
      </div>
      <ErrorLine error={error} />
    </section>
  );
}
