import { useState, type FormEvent } from "react";
import { tournamentApi } from "../api/tournament";
import { BoardPicker } from "../room/BoardPicker";
import { openingDraft, revised, type Draft } from "../room/draft";
import { RulesForm } from "../room/RulesForm";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import "../styles/tournament/index.css";
import { tournamentText as text } from "../text/tournament";
import { openingPlan, tournamentFrom, type Plan } from "../tournament/plan";
import { FormatFields, StartFields, TimingCard } from "../tournament/PlanFields";
import { TextField } from "../ui/Form";
import { ErrorLine, NotLoaded } from "../ui/Notice";
import { navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";

const NAME_LENGTH = 60;

function TournamentForm({ opening }: { opening: Draft }) {
  const { signIn } = useSession();
  const { run, busy, error } = useAction();
  const [plan, setPlan] = useState(openingPlan);
  const [draft, setDraft] = useState(opening);
  const [expanded, setExpanded] = useState(false);
  const event = { plan, revise: (changes: Partial<Plan>) => setPlan((current) => ({ ...current, ...changes })) };
  const game = { draft, change: (changes: Partial<Draft>) => setDraft((current) => revised(current, changes)) };

  function create(submission: FormEvent) {
    submission.preventDefault();
    run(async () => {
      const settings = await tournamentFrom(plan, draft);
      await signIn();
      navigate(paths.tournament((await tournamentApi.create(settings)).id), "replaceState");
    });
  }

  return (
    <form className="page page-narrow" onSubmit={create}>
      <h1>{text.form.title}</h1>
      <section className="card">
        <TextField
          label={text.form.name}
          value={plan.name}
          maxLength={NAME_LENGTH}
          dir="auto"
          onChange={({ target }) => event.revise({ name: target.value })}
        />
        <NameField />
        <FormatFields {...event} />
        <StartFields {...event} />
        <button
          type="button"
          className="chip chip-toggle cup-more"
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        >
          {text.form.more}
        </button>
      </section>
      {expanded && (
        <>
          <TimingCard {...event} {...game} />
          <BoardPicker {...game} />
          <RulesForm {...game} />
        </>
      )}
      <div className="submit-bar">
        <ErrorLine error={error} />
        <button className="button button-primary" aria-disabled={busy}>
          {text.form.create}
        </button>
      </div>
    </form>
  );
}

export function NewTournamentPage() {
  const opening = useLoaded(() => openingDraft(null), []);
  return opening.value ? <TournamentForm opening={opening.value} /> : <NotLoaded {...opening} />;
}
