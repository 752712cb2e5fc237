import { useState } from "react";
import type { BotLevel } from "../api/types";
import { BotLevelField } from "../room/BotLevelField";
import { tournamentText as text } from "../text/tournament";
import { range, Select } from "../ui/fields";
import { ErrorLine } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { ConfirmButton } from "./ConfirmButton";
import { useCommands, type Commands, type LiveProps } from "./useCommands";

const BOT_COUNTS = [...range(1, 8), 12, 16, 32, 64];

function BotAdder({ send, busy }: Commands) {
  const [level, setLevel] = useState<BotLevel>("medium");
  const [count, setCount] = useState(1);
  return (
    <>
      <div className="field-grid">
        <Select label={text.botCount} value={count} choices={BOT_COUNTS} onChange={setCount} />
        <BotLevelField value={level} onChange={setLevel} />
      </div>
      <button className="button" aria-disabled={busy} onClick={() => send("bots", { level, count })}>
        {text.addBots(count)}
      </button>
    </>
  );
}

function StartButton({ entrants, send }: { entrants: number; send: Commands["send"] }) {
  if (entrants < 2) return <p className="notes">{text.needsTwo}</p>;
  return (
    <ConfirmButton
      className="button button-primary"
      question={text.confirmStart(entrants)}
      onConfirm={() => send("start")}
      harmless
    >
      {text.start}
    </ConfirmButton>
  );
}

export function OrganiserCard(props: LiveProps) {
  const { id, status, paused, entrants } = props.tournament;
  const commands = useCommands(props);
  const { send, busy, error } = commands;
  return (
    <section className="card">
      <h2>{text.organising}</h2>
      {status === "open" ? (
        <>
          <StartButton entrants={entrants} send={send} />
          <BotAdder {...commands} />
        </>
      ) : (
        <button
          className={paused ? "button button-primary" : "button"}
          aria-disabled={busy}
          onClick={() => send(paused ? "resume" : "pause")}
        >
          {paused ? text.resume : text.pause}
        </button>
      )}
      <Link className="button" href={paths.projector(id)}>
        {text.projector}
      </Link>
      <ErrorLine error={error} />
      <ConfirmButton className="text-button" question={text.confirmCancel} onConfirm={() => send("cancel")}>
        {text.cancel}
      </ConfirmButton>
    </section>
  );
}
