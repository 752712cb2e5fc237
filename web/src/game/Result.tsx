import { useState } from "react";
import { isSeated, owns, soleSeat, wasRemoved } from "../api/table";
import type { Snapshot } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { queuePath, wishLike } from "../queue/wish";
import { useSession } from "../session/session";
import { useChime } from "../sound/useSounds";
import { gameText } from "../text/game";
import { queueText } from "../text/queue";
import { classes } from "../ui/classes";
import { ErrorLine } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useFocus } from "../ui/useFocus";
import { Confetti } from "./Confetti";
import { DiceCheck } from "./DiceCheck";
import { RatingChanges } from "./RatingChanges";
import { useRematch, type RematchNews } from "./useRematch";

export function Result({ game, ...news }: { game: Snapshot } & RematchNews) {
  const { user } = useSession();
  const mayPlayAgain = isSeated(user, game) && !wasRemoved(user, game) && !game.tournament;
  const rematch = useRematch(game, mayPlayAgain, news);
  const rematchLabel = game.rated ? gameText.publicRematch : gameText.rematch;
  const { run, busy, error } = useAction();
  const standings = [...game.seats.entries()].sort(([, a], [, b]) => (a.rank ?? 0) - (b.rank ?? 0));
  const winners = standings.filter(([, seat]) => seat.rank === 1 && game.status === "finished");
  const reason = gameText.restored(game) ?? (game.end_reason && gameText.endReasons[game.end_reason]);
  const wonHere = winners.some(([, seat]) => owns(user, seat));
  // Held, because a later snapshot forgets the end while the confetti is still falling.
  const [fresh] = useState(news.sawTheEnd);
  const fanfare = wonHere ? "win" : "end";
  useChime(fresh ? fanfare : null);

  // The roll button has just gone, and the focus with it.
  const heading = useFocus<HTMLHeadingElement>();

  function headline(): string {
    if (winners.length === 0) return gameText.gameOver;
    if (winners.length === 1 && winners[0]?.[0] === soleSeat(user, game)) return gameText.youWin;
    return gameText.winners(winners.map(([, seat]) => seat.name));
  }

  return (
    <section className="card result">
      {fresh && wonHere && <Confetti />}
      <div className={classes("result-banner daylight", winners.length > 0 && "result-won")}>
        <div className="result-winners">
          {winners.map(([index, seat]) => (
            <span key={index} className="winner">
              <svg className="crown" viewBox="0 0 40 26" aria-hidden="true">
                <path d="M6 23L3 7l10 7 7-11 7 11 10-7-3 16z" />
              </svg>
              <TokenFace seat={index} name={seat.name} />
            </span>
          ))}
        </div>
        <h2 ref={heading} tabIndex={-1}>
          {headline()}
        </h2>
      </div>
      {reason && <p className="hint">{reason}</p>}
      <ol className="standings">
        {standings.map(([index, seat]) => (
          <li key={index}>
            <span className="rank">{seat.rank && gameText.rank(seat.rank)}</span>
            <TokenFace seat={index} name={seat.name} />
            <bdi className="name">{seat.name}</bdi>
            <span>{seat.departure ? gameText.departures[seat.departure] : gameText.position(seat.position)}</span>
          </li>
        ))}
      </ol>
      {game.rated && game.status === "finished" && <RatingChanges game={game} />}
      <DiceCheck gameId={game.id} />
      <ErrorLine error={error} />
      {(rematch.offered || rematch.gone) && (
        <p className="hint" role="status">
          {rematch.offered ? gameText.rematchOffered : gameText.rematchGone}
        </p>
      )}
      {mayPlayAgain && game.public && (
        <Link className="button button-primary" href={queuePath(wishLike(game))}>
          {queueText.findAnother}
        </Link>
      )}
      {mayPlayAgain && (
        <button
          className={classes("button", !game.public && "button-primary")}
          aria-disabled={busy}
          onClick={() => run(rematch.playAgain)}
        >
          {rematch.offered ? gameText.joinRematch : rematchLabel}
        </button>
      )}
      <div className="result-links">
        <Link className="button" href={paths.review(game.id)}>
          {gameText.review}
        </Link>
        <Link className="button" href={paths.replay(game.id)}>
          {gameText.replay}
        </Link>
      </div>
    </section>
  );
}
