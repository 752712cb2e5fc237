import { useState, type CSSProperties } from "react";

const PIECES = 48;
const SEAT_COLOURS = 7;

function scatter(): CSSProperties[] {
  return Array.from({ length: PIECES }, (_, index) => ({
    left: `${(100 * (index + Math.random())) / PIECES}%`,
    animationDelay: `${Math.random() * 1200}ms`,
    animationDuration: `${2200 + Math.random() * 1400}ms`,
    "--drift": `${(Math.random() - 0.5) * 30}vw`,
    "--turns": `${1 + Math.random() * 3}turn`,
  }));
}

/** Falls once, and is over within five seconds. */
export function Confetti() {
  const [pieces] = useState(scatter);
  return (
    <div className="confetti" aria-hidden="true">
      {pieces.map((style, index) => (
        <i key={index} className={`seat-${index % SEAT_COLOURS}`} style={style} />
      ))}
    </div>
  );
}
