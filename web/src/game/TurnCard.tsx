import { isSeated, owns, soleSeat } from "../api/table";
import type { Snapshot } from "../api/types";
import type { LiveGame } from "../live/useLiveGame";
import { useSession } from "../session/session";
import type { Scene } from "../stage/useScene";
import { gameText } from "../text/game";
import { classes } from "../ui/classes";
import { ErrorLine } from "../ui/Notice";
import { Caption } from "./Caption";
import { Countdown } from "./Countdown";
import { Dice } from "./Dice";

export function TurnCard({ game, live, scene }: { game: Snapshot; live: LiveGame; scene: Scene }) {
  const { user } = useSession();
  const seat = scene.activeSeat === null ? undefined : game.seats[scene.activeSeat];
  const mine = owns(user, seat);
  const alone = soleSeat(user, game) !== null;
  const canRoll = mine && !scene.beat && !game.paused && !live.rolling && live.link === "online";

  function heading(): string {
    if (game.paused) return gameText.paused;
    if (!seat) return gameText.gameOver;
    return mine && alone ? gameText.yourTurn : gameText.turnOf(seat.name);
  }

  function buttonLabel(): string {
    if (live.rolling) return gameText.rolling;
    return seat && mine && !alone ? gameText.rollFor(seat.name) : gameText.roll;
  }

  return (
    <section className={classes("card turn-card", `seat-${scene.activeSeat}`)} data-turn={scene.shown}>
      <Dice rule={game.rules.dice} scene={scene} />
      <div className="turn-heading">
        <h2>{heading()}</h2>
        {game.deadline !== null && !scene.beat && live.link === "online" && (
          <Countdown deadline={game.deadline} turnSeconds={game.turn_seconds} skewMs={live.skewMs} />
        )}
      </div>
      <Caption game={game} scene={scene} />
      {isSeated(user, game) ? (
        // A disabled button would drop the keyboard's focus between turns.
        <button
          className="button button-primary roll"
          aria-disabled={!canRoll}
          onClick={() => canRoll && live.roll(game.turn)}
        >
          <span className="name">{buttonLabel()}</span>
        </button>
      ) : (
        <p className="hint">{gameText.watching}</p>
      )}
      <ErrorLine error={live.refusal?.message} />
    </section>
  );
}
