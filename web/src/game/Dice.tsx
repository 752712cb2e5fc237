import { memo, type CSSProperties } from "react";
import type { Scene } from "../stage/useScene";
import type { Dice as DiceRule } from "../api/types";
import { gameText } from "../text/game";
import { classes } from "../ui/classes";

/** The pips of each face, as places 0 to 8 in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const SIDES = ["front", "right", "top", "back", "left", "bottom"];

function Face({ value, faces }: { value: number; faces: number }) {
  const pips = faces <= PIPS.length ? PIPS[value - 1] : undefined;
  return (
    <svg viewBox="-50 -50 100 100">
      {pips?.map((place) => (
        <circle
          key={place}
          cx={((place % 3) - 1) * 25}
          cy={(Math.floor(place / 3) - 1) * 25}
          r={value === 1 ? 13 : 9.5}
        />
      )) ?? <text y="18">{value}</text>}
    </svg>
  );
}

/** A cube that always comes to rest on its front. The other sides are only glimpsed while it tumbles. */
const Die = memo(function Die({ value, faces }: { value: number; faces: number }) {
  return (
    <div className="die">
      {SIDES.map((side, index) => (
        <div key={side} className={`die-side die-${side}`}>
          <Face value={((value - 1 + index) % faces) + 1} faces={faces} />
        </div>
      ))}
    </div>
  );
});

export function Dice({ rule, scene: { dice, beat } }: { rule: DiceRule; scene: Pick<Scene, "dice" | "beat"> }) {
  const values = dice?.faces ?? Array<number>(rule.count).fill(rule.faces);
  const tumbling = beat?.kind === "throw";
  return (
    <div
      key={dice?.turn}
      className={classes(
        "dice daylight",
        `dice-${values.length}`,
        tumbling && "dice-tumbling",
        dice && `seat-${dice.seat}`,
      )}
      style={{ "--tumble": `${tumbling ? beat.ms : 0}ms` } as CSSProperties}
      role="img"
      aria-label={gameText.dice(values)}
      aria-hidden={!dice}
    >
      {values.map((value, index) => (
        <Die key={index} value={value} faces={rule.faces} />
      ))}
    </div>
  );
}
