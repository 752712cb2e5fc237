export const STROKES = {
  check: "M5 13l5 5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  info: "M12 11v7M12 6v.1",
  alert: "M12 5v9M12 19v.1",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M5 12v.1M12 12v.1M19 12v.1",
  offline: "M3 3l18 18M2 9a15 15 0 0 1 3-2M11 5a15 15 0 0 1 11 4M6 13a9 9 0 0 1 4-2M9.5 16.5a4 4 0 0 1 5 0M12 20v.1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  people: "M9 4a3.5 3.5 0 1 0 .1 0M2 20c0-7 14-7 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15c2 1 3 3 3 5",
  device: "M7 2h10v20H7zM12 18v.1",
  target: "M12 3a9 9 0 1 0 .1 0M12 8a4 4 0 1 0 .1 0M12 12l8-8",
  globe: "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  die: "M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4zM8 8v.1M12 12v.1M16 16v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  key: "M8 12a4 4 0 1 0 .1 0M11 13l9-9M17 7l3 3",
  download: "M12 3v12M7 11l5 5 5-5M5 21h14",
  bin: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .1 0",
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
  zoom_in: "M5 12h14M12 5v14",
  zoom_out: "M5 12h14",
  follow: "M12 5a7 7 0 1 0 .1 0M12 2v3M12 19v3M2 12h3M19 12h3",
  following: "M12 5a7 7 0 1 0 .1 0M12 2v3M12 19v3M2 12h3M19 12h3M12 10.5a1.5 1.5 0 1 0 .1 0",
  speaker: "M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19.5 6q4 6 0 12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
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
