import { useState } from "react";
import type { Friend } from "../api/people";
import { MAX_SEATS, MIN_SEATS } from "../api/queue";
import { queuePath } from "../queue/wish";
import { peopleText } from "../text/people";
import { queueText } from "../text/queue";
import { range, Select } from "../ui/fields";
import { navigate } from "../ui/router";

/** Queues for a classic game at one table with some of `friends`. */
export function PartyForm({ friends }: { friends: Friend[] }) {
  const [ticked, setTicked] = useState<string[]>([]);
  const [wantedSeats, setWantedSeats] = useState(MAX_SEATS);
  // A friend who has gone offline drops out of the party.
  const party = ticked.filter((id) => friends.some(({ user }) => user.id === id));
  const fewestSeats = Math.max(MIN_SEATS, party.length + 1);
  const seats = Math.max(wantedSeats, fewestSeats);

  return (
    <section className="card" aria-label={peopleText.partyTitle}>
      <h2>{peopleText.partyTitle}</h2>
      <small>{peopleText.partyHint}</small>
      <div className="switches">
        {friends.map(({ user: { id, name } }) => (
          <label key={id} className="switch">
            <input
              type="checkbox"
              checked={party.includes(id)}
              disabled={!party.includes(id) && party.length + 1 >= MAX_SEATS}
              onChange={({ target }) => setTicked(target.checked ? [...party, id] : party.filter((one) => one !== id))}
            />
            <bdi className="name">{name}</bdi>
          </label>
        ))}
      </div>
      <div className="inline-form">
        <Select
          label={queueText.seats}
          value={seats}
          choices={range(fewestSeats, MAX_SEATS)}
          onChange={setWantedSeats}
        />
        <button
          className="button"
          disabled={party.length === 0}
          onClick={() => navigate(queuePath({ mode: "classic", seats, with: party }))}
        >
          {peopleText.queueTogether}
        </button>
      </div>
    </section>
  );
}
