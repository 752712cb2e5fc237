export const STROKES = {
  check: "M5 13l5 5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  info: "M12 11v7M12 6v.1",
  alert: "M12 5v9M12 19v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  first: "M6 5v14M18 6l-7 6 7 6z",
  previous: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l7 6-7 6z",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  ladder: "M9 2L5 22M19 2l-4 20M8 7h10M7 12h10M6 17h10",
  snake: "M4 20c9 3 15-1 12-5-2-3-10-1-9-7 1-3 4-4 8-3a2.5 2 0 1 0 0-.1",
  portal: "M12 3a9 9 0 1 0 .1 0M12 8a4 4 0 1 0 .1 0",
  finish: "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3c0 4 2 5 4 6M17 5h4c0 4-2 5-4 6M12 14v7M8 21h8",
  power_up: "M14 2L5 14h6l-1 8 9-12h-6z",
  bonus_roll: "M19 12a7 7 0 1 1-3-5.7M17 2v5h-5",
  skip_turn: "M6 3h12v3l-5 6 5 6v3H6v-3l5-6-5-6z",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
