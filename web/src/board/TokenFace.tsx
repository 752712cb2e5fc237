import { memo } from "react";
import { initialOf } from "./initial";

const SHAPES = {
  circle: "M0-39A39 39 0 1 0 0 39A39 39 0 1 0 0-39Z",
  square: "M-23-35H23Q35-35 35-23V23Q35 35 23 35H-23Q-35 35-35 23V-23Q-35-35-23-35Z",
  hexagon: "M0-42L37-21V21L0 42L-37 21V-21Z",
  diamond: "M-8-40Q0-48 8-40L40-8Q48 0 40 8L8 40Q0 48-8 40L-40 8Q-48 0-40-8Z",
  shield: "M0-41Q18-31 36-33V2Q36 28 0 43Q-36 28-36 2V-33Q-18-31 0-41Z",
  heart: "M0-27C14-48 44-37 43-10C42 13 18 31 0 42C-18 31-42 13-43-10C-44-37-14-48 0-27Z",
  star: "M0-44L17-23L43-13L28 10L27 38L0 30L-27 38L-28 10L-43-13L-17-23Z",
  triangle: "M-10-37Q0-52 10-37L41 20Q48 35 31 35H-31Q-48 35-41 20Z",
};

/** A seat's mark: its shape, its colour and the player's initial. */
export const TokenFace = memo(function TokenFace({ seat, name }: { seat: number; name: string }) {
  const shape = Object.values(SHAPES)[seat];
  return (
    <svg className={`token-face seat-${seat}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <path className="token-base" d={shape} transform="translate(0 4)" />
      <path className="token-edge" d={shape} />
      <path className="token-top" d={shape} />
      <text y="15">{initialOf(name)}</text>
    </svg>
  );
});
