import { memo, type KeyboardEvent, type MouseEvent } from "react";
import type { GameReview } from "../api/review";
import { TokenFace } from "../board/TokenFace";
import { reviewText } from "../text/review";
import { stackedUpTo } from "./figures";

const PAGE_TURNS = 10;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -PAGE_TURNS,
  PageUp: PAGE_TURNS,
  Home: -Infinity,
  End: Infinity,
};

const share = (fraction: number) => `${100 * fraction}%`;

/** Each band reaches down to the floor, and the lower seats are painted over it. */
const Bands = memo(function Bands({ chances }: Pick<GameReview, "chances">) {
  const last = Math.max(1, chances.length - 1);
  const seats = [...(chances[0] ?? []).keys()].reverse();
  const edge = (seat: number) =>
    chances.map((all, turn) => [turn / last, 1 - stackedUpTo(all, seat)].map((part) => (100 * part).toFixed(2)));
  const outline = (seat: number) =>
    `polygon(${edge(seat)
      .map(([x, y]) => `${x}% ${y}%`)
      .join()}, 100% 100%, 0 100%)`;
  // The patterns are backgrounds, since a drawing that is stretched to fit would stretch them too.
  return (
    <div className="chance-bands">
      {seats.map((seat) => (
        <span key={seat} className={`seat-fill seat-${seat}`} style={{ clipPath: outline(seat) }} />
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {seats.slice(1).map((seat) => (
          <polyline key={seat} points={edge(seat).join(" ")} />
        ))}
      </svg>
    </div>
  );
});

interface Props {
  review: GameReview;
  names: string[];
  /** The number of turns that the replay has shown. */
  shown: number;
  onSeek: (turn: number) => void;
}

export function ChanceChart({ review: { chances, turning_points }, names, shown, onSeek }: Props) {
  const last = chances.length - 1;
  const opening = chances[0] ?? [];
  const across = (turn: number) => share(turn / Math.max(1, last));
  const seek = (turn: number) => onSeek(Math.max(0, Math.min(last, turn)));

  function seekToPointer({ currentTarget, clientX }: MouseEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(Math.round((last * (clientX - left)) / width));
  }

  function seekByKey(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    seek(shown + step);
  }

  return (
    <div
      className="chance-chart"
      role="slider"
      tabIndex={0}
      aria-label={reviewText.chart}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={shown}
      aria-valuetext={reviewText.chartValue(shown, names, chances[shown] ?? [])}
      onClick={seekToPointer}
      onMouseMove={(event) => event.buttons === 1 && seekToPointer(event)}
      onKeyDown={seekByKey}
    >
      <Bands chances={chances} />
      {opening.map((chance, seat) => (
        <span key={seat} className="chance-owner" style={{ bottom: share(stackedUpTo(opening, seat) - chance / 2) }}>
          <TokenFace seat={seat} name={names[seat] ?? ""} />
        </span>
      ))}
      {turning_points.map(({ turn }, index) => (
        <span key={turn} className={`chance-pin chance-pin-${index % 2}`} style={{ left: across(turn + 1) }}>
          <span className="pin">{index + 1}</span>
        </span>
      ))}
      <span className="chance-cursor" style={{ left: across(shown) }} />
    </div>
  );
}
