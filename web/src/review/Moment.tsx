import type { ReactNode } from "react";

interface Props {
  icon: ReactNode;
  heading: string;
  /** What it did to the player's chance. */
  points: string;
  current: boolean;
  onOpen: () => void;
  children: ReactNode;
}

/** An entry in a list of throws, which takes the replay there. */
export function Moment({ icon, heading, points, current, onOpen, children }: Props) {
  return (
    <li>
      <button className="moment" aria-current={current} onClick={onOpen}>
        {icon}
        <span>
          <small>{heading}</small>
          {children}
        </span>
        <strong>{points}</strong>
      </button>
    </li>
  );
}
