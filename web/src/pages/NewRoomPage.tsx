import { useState, type FormEvent } from "react";
import { BoardPicker } from "../room/BoardPicker";
import { openingDraft, revised, settingsFrom, type Draft } from "../room/draft";
import { MAX_SEATS, openRoom } from "../room/flows";
import { PowerUpsSwitch } from "../room/PowerUpsSwitch";
import { RulesForm } from "../room/RulesForm";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { roomText } from "../text/room";
import { rulesText } from "../text/rules";
import { range, Select } from "../ui/fields";
import { ErrorLine, NotLoaded } from "../ui/Notice";
import { navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";

const CLOCKS = [0, 5, 10, 15, 30, 60, 120, 300, 600];

function RoomForm({ opening }: { opening: Draft }) {
  const { signIn } = useSession();
  const { run, busy, error } = useAction();
  const [draft, setDraft] = useState(opening);
  const change = (changes: Partial<Draft>) => setDraft((current) => revised(current, changes));

  function create(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      const settings = await settingsFrom(draft);
      await signIn();
      navigate(paths.game((await openRoom(settings)).id), "replaceState");
    });
  }

  return (
    <form className="page" onSubmit={create}>
      <h1>{roomText.newRoom}</h1>
      <div className="columns">
        <div className="stack">
          <section className="card">
            <h2>{roomText.table}</h2>
            <NameField />
            <div className="field-rows">
              <Select
                label={roomText.seats}
                value={draft.seats}
                choices={range(2, MAX_SEATS)}
                onChange={(seats) => change({ seats })}
              />
              <Select
                label={roomText.clock}
                hint={rulesText.clockHint(draft.turnSeconds)}
                value={draft.turnSeconds}
                choices={CLOCKS}
                describe={roomText.clockChoice}
                onChange={(turnSeconds) => change({ turnSeconds })}
              />
            </div>
            <PowerUpsSwitch
              checked={draft.rules.power_ups}
              onChange={(power_ups) => change({ rules: { ...draft.rules, power_ups } })}
            />
          </section>
          <BoardPicker draft={draft} change={change} />
        </div>
        <RulesForm draft={draft} change={change} omitPowerUps />
      </div>
      <div className="submit-bar">
        <ErrorLine error={error} />
        <button className="button button-primary" aria-disabled={busy}>
          {roomText.create}
        </button>
      </div>
    </form>
  );
}

export function NewRoomPage() {
  const opening = useLoaded(() => openingDraft(new URLSearchParams(location.search).get("board")), []);
  return opening.value ? <RoomForm opening={opening.value} /> : <NotLoaded {...opening} />;
}
