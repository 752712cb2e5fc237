// What the review page works out from the server's figures and the record.
import type { GameReview, PlayerReview, ReviewedChoice, ReviewedOption } from "../api/review";
import type { Dice, Jump, Turn } from "../api/types";
import { total } from "../live/moves";

export type Split = Pick<PlayerReview, "start" | "dice" | "choices" | "others" | "result">;

/** In whole points. The dice take the error of rounding, so that the sum on the page is right. */
export function splitInPoints(player: PlayerReview): Split {
  const points = (part: keyof Split) => Math.round(100 * player[part]);
  const [start, choices, others, result] = [points("start"), points("choices"), points("others"), points("result")];
  return { start, dice: result - start - choices - others, choices, others, result };
}

/** A choice that was not the best, with the one that was. */
export interface Slip extends Pick<ReviewedChoice, "turn" | "seat" | "cost"> {
  played: ReviewedOption;
  better: ReviewedOption;
}

/** The costliest first. */
export function slipsOf({ choices }: GameReview): Slip[] {
  const slips = choices.flatMap(({ turn, seat, cost, item, best, options }) => {
    const played = options.find((option) => option.item === item);
    const better = options.find((option) => option.item === best);
    return cost > 0 && played && better && played !== better ? [{ turn, seat, cost, played, better }] : [];
  });
  return slips.sort((a, b) => b.cost - a.cost);
}

export interface Tally {
  throws: number;
  meanFace: number;
  expectedFace: number;
  ladders: number;
  snakes: number;
}

function expectedFace({ faces, weights }: Dice): number {
  if (!weights?.length) return (faces + 1) / 2;
  return total(weights.map((weight, index) => weight * (index + 1))) / total(weights);
}

export function tallyOf(turns: Turn[], seat: number, dice: Dice): Tally {
  const own = turns.filter((turn) => turn.seat === seat);
  const faces = own.flatMap((turn) => turn.faces);
  const jumps = (kind: Jump["kind"]) => own.flatMap((turn) => turn.via).filter((jump) => jump.kind === kind).length;
  return {
    throws: own.length,
    meanFace: total(faces) / Math.max(1, faces.length),
    expectedFace: expectedFace(dice),
    ladders: jumps("ladder"),
    snakes: jumps("snake"),
  };
}

/** The top edge of a seat's band in a chart that stacks the chances, seat 0 lowest. */
export const stackedUpTo = (chances: number[], seat: number) => total(chances.slice(0, seat + 1));
