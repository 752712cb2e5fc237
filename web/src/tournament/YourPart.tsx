import type { FormEvent } from "react";
import { isStillIn, tournamentApi, type Standing } from "../api/tournament";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { tournamentText as text } from "../text/tournament";
import { ErrorLine } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { ConfirmButton } from "./ConfirmButton";
import { situationOf } from "./situation";
import { useCommands, type LiveProps } from "./useCommands";

function EntryForm({ tournament, onChange }: LiveProps) {
  const { user, signIn } = useSession();
  const { run, busy, error } = useAction();
  // Under another name the organiser would be another guest.
  const organising = user?.id === tournament.organiser.id;

  function enter(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      if (!organising) await signIn();
      onChange(await tournamentApi.command(tournament.id, "join"));
    });
  }

  return (
    <form className="stack" onSubmit={enter}>
      <h2>{organising ? text.playToo : text.joinIn}</h2>
      {!organising && <NameField />}
      <ErrorLine error={error} />
      <button className={organising ? "button" : "button button-primary"} aria-disabled={busy}>
        {text.enter}
      </button>
    </form>
  );
}

function Situation({ you, ...props }: LiveProps & { you: Standing }) {
  const { tournament } = props;
  const { send, error } = useCommands(props);
  const { title, advice } = situationOf(tournament, you);
  const scored = tournament.format === "swiss" && tournament.status === "running";
  return (
    <>
      <div className="cup-situation" role="status">
        <h2>{title}</h2>
        {advice && <p>{advice}</p>}
      </div>
      {scored && <p>{text.yourScore(you.rank, tournament.entrants, you.points)}</p>}
      {you.state === "playing" && you.game && (
        <Link className="button button-primary" href={paths.game(you.game)}>
          {text.toYourTable}
        </Link>
      )}
      <ErrorLine error={error} />
      {tournament.status === "open" && isStillIn(you) && (
        <button className="text-button" onClick={() => send("leave")}>
          {text.leave}
        </button>
      )}
      {tournament.status === "running" && isStillIn(you) && (
        <ConfirmButton className="text-button" question={text.confirmWithdrawal} onConfirm={() => send("leave")}>
          {text.withdraw}
        </ConfirmButton>
      )}
    </>
  );
}

export function YourPart(props: LiveProps) {
  const { you, status } = props.tournament;
  if (!you && status !== "open") return null;
  return (
    <section className="card cup-you">{you ? <Situation you={you} {...props} /> : <EntryForm {...props} />}</section>
  );
}
