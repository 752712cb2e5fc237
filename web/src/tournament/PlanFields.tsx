import { FORMATS } from "../api/tournament";
import type { DraftProps } from "../room/draft";
import { roomText } from "../text/room";
import { tournamentText as text } from "../text/tournament";
import { range, Select, Switch } from "../ui/fields";
import { TextField } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { mostGoingOn, suggestedStart, type Plan } from "./plan";

const ROUND_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 60, 120, 1440];
const BREAK_SECONDS = [0, 5, 15, 30, 60, 120, 300, 600, 1800, 3600];
const TURN_SECONDS = [0, 5, 10, 15, 30, 60, 120, 300, 600];
const FORMAT_ICONS = { knockout: "finish", swiss: "ladder" } as const;

const { form } = text;

interface Props {
  plan: Plan;
  revise: (changes: Partial<Plan>) => void;
}

export function FormatFields({ plan, revise }: Props) {
  return (
    <>
      <div className="format-choices" role="radiogroup" aria-label={form.format}>
        {FORMATS.map((format) => (
          <label key={format}>
            <input type="radio" name="format" checked={plan.format === format} onChange={() => revise({ format })} />
            <strong>{text.formats[format]}</strong>
            <Icon name={FORMAT_ICONS[format]} />
            <small>{form.formatHints[format]}</small>
          </label>
        ))}
      </div>
      <div className="field-grid">
        <Select
          label={form.tableSize}
          value={plan.table_size}
          choices={range(2, 4)}
          onChange={(table_size) => revise({ table_size })}
        />
        {plan.format === "swiss" ? (
          <Select
            label={form.rounds}
            value={plan.rounds}
            choices={range(1, 20)}
            onChange={(rounds) => revise({ rounds })}
          />
        ) : (
          <Select
            label={form.advance}
            value={Math.min(plan.advance, mostGoingOn(plan))}
            choices={range(1, mostGoingOn(plan))}
            describe={form.advanceChoice}
            onChange={(advance) => revise({ advance })}
          />
        )}
      </div>
    </>
  );
}

export function StartFields({ plan, revise }: Props) {
  return (
    <div className="switches">
      <Switch
        {...form.scheduled}
        checked={plan.startsAt !== null}
        onChange={(scheduled) => revise({ startsAt: scheduled ? suggestedStart(Date.now()) : null })}
      />
      {plan.startsAt !== null && (
        <TextField
          label={form.startTime}
          type="datetime-local"
          value={plan.startsAt}
          onChange={(event) => revise({ startsAt: event.target.value })}
        />
      )}
      <Switch {...form.listed} checked={plan.public} onChange={(listed) => revise({ public: listed })} />
    </div>
  );
}

export function TimingCard({ plan, revise, draft, change }: Props & DraftProps) {
  return (
    <section className="card">
      <h2>{form.timing}</h2>
      <div className="field-grid">
        <Select
          label={form.roundLimit}
          value={plan.round_seconds}
          choices={ROUND_MINUTES.map((minutes) => 60 * minutes)}
          describe={text.duration}
          onChange={(round_seconds) => revise({ round_seconds })}
        />
        <Select
          label={form.break}
          value={plan.break_seconds}
          choices={BREAK_SECONDS}
          describe={text.duration}
          onChange={(break_seconds) => revise({ break_seconds })}
        />
        <Select
          label={roomText.clock}
          value={draft.turnSeconds}
          choices={TURN_SECONDS}
          describe={roomText.clockChoice}
          onChange={(turnSeconds) => change({ turnSeconds })}
        />
        <Select<Plan["seeding"]>
          label={form.seeding}
          value={plan.seeding}
          choices={["lot", "rating"]}
          describe={(seeding) => form.seedings[seeding]}
          onChange={(seeding) => revise({ seeding })}
        />
      </div>
      <small>{form.limitHint}</small>
    </section>
  );
}
