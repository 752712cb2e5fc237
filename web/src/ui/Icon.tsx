const STROKES = {
  check: "M5 13l5 5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  info: "M12 11v7M12 6v.1",
  alert: "M12 5v9M12 19v.1",
  first: "M6 5v14M18 6l-7 6 7 6z",
  previous: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 6l7 6-7 6z",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
