import { useState } from "react";
import type { Seat } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { isolate } from "../text/format";
import { reviewText } from "../text/review";
import type { Slip } from "./figures";
import { Moment } from "./Moment";

const FIRST_SLIPS = 3;

interface Props {
  seats: Seat[];
  slips: Slip[];
  shown: number;
  onOpen: (turn: number) => void;
}

/** Each player's costliest choices, and the rest on request. */
export function Slips({ seats, slips, shown, onOpen }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  if (slips.length === 0) return null;
  const bySeat = seats.map((_, seat) => slips.filter((slip) => slip.seat === seat));
  const listed = bySeat.flatMap((own) => (showsAll ? own : own.slice(0, FIRST_SLIPS)));
  const nameOf = (slip: Slip) => seats[slip.seat]?.name ?? "";

  return (
    <section className="review-part slips">
      <h3>{reviewText.slips}</h3>
      <ol>
        {listed.map((slip) => (
          <Moment
            key={slip.turn}
            icon={<TokenFace seat={slip.seat} name={nameOf(slip)} />}
            heading={`${reviewText.throwNumber(slip.turn)} · ${isolate(nameOf(slip))}`}
            points={reviewText.cost(slip.cost)}
            current={shown === slip.turn}
            onOpen={() => onOpen(slip.turn)}
          >
            {reviewText.slip(slip)}
          </Moment>
        ))}
      </ol>
      {listed.length < slips.length && (
        <button className="text-button" onClick={() => setShowsAll(true)}>
          {reviewText.moreSlips(slips.length - listed.length)}
        </button>
      )}
    </section>
  );
}
