import type { Snapshot, Throw } from "../api/types";
import type { Lighting } from "../board/marks";
import { describeThrow } from "../text/moves";
import { reviewText } from "../text/review";
import type { Slip } from "./figures";

/** What the replay shows when it stops just before a choice that could have been better. */
export interface Lesson {
  dice: Throw;
  heading: string;
  caption: string;
  lighting: Lighting;
}

export function lessonOf(slip: Slip, dice: Throw, { seats }: Snapshot): Lesson {
  const names = seats.map((seat) => seat.name);
  const marks = (["better", "played"] as const).map((which) => ({
    cell: slip[which].to,
    item: slip[which].item,
    tag: reviewText[which],
  }));
  return {
    dice,
    heading: reviewText.slipHeading(slip.turn),
    caption: reviewText.slipCaption(describeThrow(dice, names), slip),
    lighting: { seat: slip.seat, marks, spotlight: true },
  };
}
