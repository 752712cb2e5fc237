import { useState, type FormEvent } from "react";
import { api } from "../api/http";
import { isHost } from "../api/table";
import type { BotLevel, Snapshot } from "../api/types";
import { useLobby } from "../lobby/lobby";
import { seatsBlocked } from "../people/relations";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { roomText } from "../text/room";
import { Switch } from "../ui/fields";
import { navigate, paths } from "../ui/router";
import type { Action } from "../ui/useAction";
import { BotLevelField } from "./BotLevelField";
import { leave, sitDown, start } from "./flows";

interface Props {
  room: Snapshot;
  action: Action;
}

const isFull = (room: Snapshot) => room.seats.length >= room.capacity;

export function JoinForm({ room, action }: Props) {
  const { signIn } = useSession();
  const { people } = useLobby();
  if (room.public) return <p className="hint">{roomText.rematchOnly}</p>;
  if (seatsBlocked(people, room.seats)) return <p className="notes">{roomText.blockedInside}</p>;
  if (room.locked) return <p className="notes">{roomText.locked}</p>;
  if (isFull(room)) return <p className="hint">{roomText.full}</p>;

  function join(event: FormEvent) {
    event.preventDefault();
    action.run(() => signIn().then(() => sitDown(room)));
  }

  return (
    <form className="stack" onSubmit={join}>
      <NameField />
      <button className="button button-primary" aria-disabled={action.busy}>
        {roomText.join}
      </button>
      <p className="hint">{roomText.orWatch}</p>
    </form>
  );
}

function ExtraPlayerForm({ room, action }: Props) {
  const [name, setName] = useState("");

  function add(event: FormEvent) {
    event.preventDefault();
    action.run(() => api.addSeat(room.id, name).then(() => setName("")));
  }

  return (
    <form className="inline-form" onSubmit={add}>
      <label className="field">
        {roomText.extraPlayer}
        <input
          value={name}
          onChange={(event) => setName(event.target.value)}
          placeholder={roomText.extraPlayerPlaceholder}
          dir="auto"
          required
        />
      </label>
      <button className="button" aria-disabled={action.busy}>
        {roomText.add}
      </button>
    </form>
  );
}

function BotForm({ room, action }: Props) {
  const [level, setLevel] = useState<BotLevel>(room.rules.power_ups ? "medium" : "easy");
  const add = () => action.run(() => api.addBot(room.id, level));
  return (
    <div className="inline-form">
      {/* Levels differ only in how they spend items. */}
      {room.rules.power_ups && <BotLevelField value={level} onChange={setLevel} />}
      <button className="button" aria-disabled={action.busy} onClick={add}>
        {roomText.addBot}
      </button>
    </div>
  );
}

/** What someone who has a seat can do before the start. */
export function SeatControls({ room, action }: Props) {
  const hosting = isHost(useSession().user, room);
  const enough = room.seats.length >= 2;
  const canAddSeats = !room.public && !isFull(room);
  const tooFew = room.public ? roomText.awaitingRematch : roomText.needsTwo;
  const setLocked = (locked: boolean) => action.run(() => api[locked ? "lock" : "unlock"](room.id));
  return (
    <>
      {canAddSeats && <ExtraPlayerForm room={room} action={action} />}
      {canAddSeats && hosting && <BotForm room={room} action={action} />}
      {hosting && (
        <button
          className="button button-primary"
          disabled={!enough}
          aria-disabled={action.busy}
          onClick={() => action.run(() => start(room))}
        >
          {roomText.start}
        </button>
      )}
      {!(hosting && enough) && <p className="hint">{hosting ? tooFew : roomText.waitingForHost}</p>}
      {hosting && !room.public && (
        <Switch label={roomText.lock} hint={roomText.lockHint} checked={room.locked} onChange={setLocked} />
      )}
      <button
        className="text-button"
        onClick={() => action.run(() => leave(room).then(() => navigate(paths.home, "replaceState")))}
      >
        {roomText.leave}
      </button>
    </>
  );
}
