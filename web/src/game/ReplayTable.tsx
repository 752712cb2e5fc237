import { useEffect, useMemo, useState } from "react";
import { readReview } from "../api/review";
import type { GameRecord, Snapshot } from "../api/types";
import { movesFromTurns } from "../live/moves";
import { slipsOf } from "../review/figures";
import { lessonOf } from "../review/lesson";
import { ReviewCard } from "../review/ReviewCard";
import { MuteButton } from "../sound/MuteButton";
import { useSounds } from "../sound/useSounds";
import { useScene } from "../stage/useScene";
import { replayText } from "../text/replay";
import { Icon, type IconName } from "../ui/Icon";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { Caption } from "./Caption";
import { Dice } from "./Dice";
import { DiceCheck, RecordLink } from "./DiceCheck";
import { GameBoard } from "./GameBoard";
import { MoveList } from "./MoveList";
import { Players } from "./Players";
import "../styles/review.css";

const PAUSE_BETWEEN_MOVES_MS = 600;

function Key({ name, onPress }: { name: IconName & keyof typeof replayText; onPress: () => void }) {
  return (
    <button className={`button key-${name}`} aria-label={replayText[name]} onClick={onPress}>
      <Icon name={name} />
    </button>
  );
}

export function ReplayTable({ game, record }: { game: Snapshot; record: GameRecord }) {
  const moves = useMemo(() => movesFromTurns(record.turns), [record]);
  const [{ turn, take }, setCursor] = useState({ turn: 0, take: 0 });
  const [wantsPlay, setWantsPlay] = useState(false);
  const playing = wantsPlay && turn < moves.length;

  const positions = moves[turn - 1]?.positions ?? game.seats.map(() => 0);
  const scene = useScene({ ...game, turn, positions, next_seat: moves[turn]?.seat ?? null }, moves, take);

  useSounds(scene);

  const idle = !scene.beat;
  useEffect(() => {
    if (!playing || !idle) return;
    const timer = setTimeout(() => setCursor({ turn: turn + 1, take }), PAUSE_BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, idle, turn, take]);

  const review = useLoaded(() => readReview(game.id), [game.id]);
  const slips = useMemo(() => (review.value ? slipsOf(review.value) : []), [review.value]);
  const slip = idle && !playing ? slips.find((each) => each.turn === turn) : undefined;
  const lesson = slip && moves[turn] && lessonOf(slip, moves[turn], game);

  function cutTo(target: number) {
    setWantsPlay(false);
    setCursor({ turn: Math.max(0, target), take: take + 1 });
  }

  function step() {
    setWantsPlay(false);
    setCursor({ turn: Math.min(moves.length, turn + 1), take });
  }

  function togglePlay() {
    if (turn === moves.length) cutTo(0);
    setWantsPlay(!playing);
  }

  return (
    <div className="table replay">
      <h1 className="unseen">{replayText.title}</h1>
      <GameBoard game={game} scene={scene} lighting={lesson?.lighting} />
      <div className="table-side">
        <Players game={game} scene={scene} />
        <section className="card turn-card" data-turn={scene.shown}>
          <Dice rule={game.rules.dice} scene={{ ...scene, dice: lesson?.dice ?? scene.dice }} />
          <div className="turn-heading">
            <h2>{lesson?.heading ?? replayText.progress(turn, moves.length)}</h2>
          </div>
          <Caption game={game} scene={scene} text={lesson?.caption} announce />
          <input
            type="range"
            aria-label={replayText.scrubber}
            max={moves.length}
            value={turn}
            onChange={(event) => cutTo(event.target.valueAsNumber)}
          />
          <div className="replay-keys">
            <Key name="first" onPress={() => cutTo(0)} />
            <Key name="previous" onPress={() => cutTo(turn - 1)} />
            <Key name={playing ? "pause" : "play"} onPress={togglePlay} />
            <Key name="next" onPress={step} />
            <Key name="last" onPress={() => cutTo(moves.length)} />
          </div>
          <MuteButton />
        </section>
        <ReviewCard game={game} moves={moves} loaded={review} slips={slips} shown={scene.shown} onSeek={cutTo} />
        <section className="card replay-proof">
          <DiceCheck gameId={game.id} record={record} />
          <p className="link-row">
            <Link href={paths.game(game.id)}>{replayText.result}</Link>
            <RecordLink gameId={game.id} />
          </p>
        </section>
        <MoveList game={game} moves={moves} shown={scene.shown} />
      </div>
    </div>
  );
}
