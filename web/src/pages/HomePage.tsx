import { useCallback, useState, type FormEvent } from "react";
import { api } from "../api/http";
import { BoardView } from "../board/BoardView";
import { QuickPlayForm } from "../queue/QuickPlayForm";
import { startAgainstBots } from "../room/flows";
import { PracticeForm } from "../room/PracticeForm";
import { whoAmI } from "../session/identity";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { homeText } from "../text/home";
import { ErrorLine } from "../ui/Notice";
import { Link, navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";

const SHOWCASE_PIECES = [
  { name: "A", position: 45 },
  { name: "B", position: 68 },
  { name: "C", position: 26 },
];

function Showcase() {
  const classic = useLoaded(api.boards).value?.boards.find(({ id }) => id === "classic");
  return (
    <div className="showcase" aria-hidden="true">
      {classic && <BoardView board={classic.board} pieces={SHOWCASE_PIECES} />}
    </div>
  );
}

function PlayForm() {
  const { signIn } = useSession();
  const { run, busy, error } = useAction();

  function play(event: FormEvent) {
    event.preventDefault();
    run(async () => {
      await signIn();
      navigate(paths.game((await startAgainstBots()).id));
    });
  }

  return (
    <form className="stack" onSubmit={play}>
      <NameField />
      <ErrorLine error={error} />
      <div className="ways-to-play">
        <button className="button button-primary" aria-disabled={busy}>
          {homeText.playBots} <small>{homeText.playBotsHint}</small>
        </button>
        <Link className="button button-secondary" href={paths.newRoom}>
          {homeText.createRoom} <small>{homeText.createRoomHint}</small>
        </Link>
      </div>
    </form>
  );
}

function CodeForm() {
  const [code, setCode] = useState("");
  const { run, busy, error } = useAction();

  function find(event: FormEvent) {
    event.preventDefault();
    run(async () => navigate(paths.game((await api.findRoom(code.replace(/\s/g, ""))).id)));
  }

  return (
    <>
      <form className="inline-form" onSubmit={find}>
        <label className="field">
          {homeText.codeLabel}
          <input
            className="code-input"
            value={code}
            onChange={(event) => setCode(event.target.value)}
            placeholder={homeText.codePlaceholder}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            required
          />
        </label>
        <button className="button" aria-disabled={busy}>
          {homeText.join}
        </button>
      </form>
      <ErrorLine error={error} />
    </>
  );
}

function UnfinishedGames() {
  const { user } = useSession();
  const load = useCallback(async () => (user ? Promise.all((await whoAmI()).games.map(api.game)) : []), [user]);
  const games = useLoaded(load).value;
  if (!games?.length) return null;
  return (
    <section className="card">
      <h2>{homeText.unfinished}</h2>
      <ul className="game-links">
        {games.map((game) => (
          <li key={game.id}>
            <Link href={paths.game(game.id)}>
              <span className="name">{homeText.players(game)}</span>
              <small>{homeText.progress(game)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HomePage() {
  return (
    <div className="home">
      <div className="stack">
        <h1>{homeText.title}</h1>
        <p className="tagline">{homeText.tagline}</p>
        <section className="card">
          <PlayForm />
          <CodeForm />
        </section>
        <QuickPlayForm />
        <UnfinishedGames />
        <PracticeForm />
        <Link className="button" href={paths.studio}>
          {homeText.studio} <small>{homeText.studioHint}</small>
        </Link>
      </div>
      <Showcase />
    </div>
  );
}
