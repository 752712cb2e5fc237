import { gameText } from "../text/game";
import { classes } from "../ui/classes";
import { useSecondsLeft } from "./useSecondsLeft";

const URGENT_SECONDS = 5;

interface Props {
  deadline: number;
  turnSeconds: number;
  skewMs: number;
}

export function Countdown({ deadline, turnSeconds, skewMs }: Props) {
  const seconds = Math.min(turnSeconds, useSecondsLeft(deadline, skewMs) ?? 0);
  return (
    <svg
      className={classes("countdown", seconds <= URGENT_SECONDS && "countdown-urgent")}
      viewBox="-20 -20 40 40"
      role="timer"
      aria-label={gameText.secondsLeft(seconds)}
    >
      <circle className="countdown-track" r="17" />
      <circle className="countdown-arc" r="17" pathLength={turnSeconds} strokeDasharray={`${seconds} ${turnSeconds}`} />
      <text y="5.5">{seconds}</text>
    </svg>
  );
}
