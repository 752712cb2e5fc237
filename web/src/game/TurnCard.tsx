import { useLayoutEffect, useRef } from "react";
import { isSeated, owns, soleSeat } from "../api/table";
import type { Snapshot } from "../api/types";
import { OptionButtons } from "../items/OptionButtons";
import type { LiveGame } from "../live/useLiveGame";
import { useSession } from "../session/session";
import { MuteButton, toggleSound } from "../sound/MuteButton";
import type { Scene } from "../stage/useScene";
import { gameText } from "../text/game";
import { refusalText } from "../text/refusals";
import { classes } from "../ui/classes";
import { ErrorLine } from "../ui/Notice";
import { Caption } from "./Caption";
import { canSend, type Choosing } from "./choosing";
import { Countdown } from "./Countdown";
import { Dice } from "./Dice";
import { useShortcuts } from "./shortcuts";

/** The roll button and the options replace each other, and the focus would go with whichever is removed. */
function useKeptFocus(showsOptions: boolean) {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      card.current?.querySelector<HTMLElement>(".roll, .option")?.focus({ preventScroll: true });
  }, [showsOptions]);
  return card;
}

interface Props {
  game: Snapshot;
  live: LiveGame;
  scene: Scene;
  choosing?: Choosing;
}

export function TurnCard({ game, live, scene, choosing }: Props) {
  const { user } = useSession();
  const seat = scene.activeSeat === null ? undefined : game.seats[scene.activeSeat];
  const mine = owns(user, seat);
  const alone = soleSeat(user, game) !== null;
  const canRoll = mine && !scene.beat && !choosing && canSend(live);
  const card = useKeptFocus(choosing?.mine ?? false);
  const roll = () => canRoll && live.roll(game.turn);
  const picks = choosing?.options.map(({ item }, index) => [index + 1, () => choosing.choose?.(item)] as const);
  useShortcuts({ r: roll, m: toggleSound, ...Object.fromEntries(picks ?? []) });

  function heading(): string {
    if (game.paused) return game.tournament ? gameText.pausedByOrganiser : gameText.paused;
    if (!seat) return gameText.gameOver;
    if (choosing) return mine && alone ? gameText.yourChoice : gameText.choiceOf(seat.name);
    return mine && alone ? gameText.yourTurn : gameText.turnOf(seat.name);
  }

  function buttonLabel(): string {
    if (live.rolling) return gameText.rolling;
    return seat && mine && !alone ? gameText.rollFor(seat.name) : gameText.roll;
  }

  function controls() {
    if (choosing?.mine)
      return <OptionButtons options={choosing.options} board={game.board} onChoose={choosing.choose} />;
    if (!isSeated(user, game)) return <p className="hint">{gameText.watching}</p>;
    // A disabled button would drop the keyboard's focus between turns.
    return (
      <button className="button button-primary roll" aria-disabled={!canRoll} onClick={roll}>
        <span className="name">{buttonLabel()}</span>
      </button>
    );
  }

  return (
    <section ref={card} className={classes("card turn-card", `seat-${scene.activeSeat}`)} data-turn={scene.shown}>
      <Dice rule={game.rules.dice} scene={scene} />
      <div className="turn-heading">
        <h2>{heading()}</h2>
        {game.deadline !== null && !scene.beat && live.link === "online" && (
          <Countdown deadline={game.deadline} turnSeconds={game.turn_seconds} skewMs={live.skewMs} />
        )}
      </div>
      <Caption game={game} scene={scene} />
      {controls()}
      <MuteButton />
      <ErrorLine error={live.refusal && refusalText(live.refusal.code, live.refusal.message)} />
    </section>
  );
}
