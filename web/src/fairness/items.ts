import { HAND_LIMIT, ITEM_SPENT, ITEMS } from "../api/items";
import type { GameRecord, Item, Turn } from "../api/types";
import { cameToRest, stepsOf, total } from "../live/moves";
import { drawItem } from "./dice";

export interface ItemProblem {
  kind: "spent" | "gained" | "hand";
  turn: number;
}

function expectedSteps({ item, faces }: Turn, facesOnDie: number): number {
  const thrown = total(faces);
  switch (item) {
    case "nudge_up":
      return thrown + 1;
    case "nudge_down":
      return thrown - 1;
    case "flip":
      return faces.length * (facesOnDie + 1) - thrown;
    case "double":
      return 2 * thrown;
    default:
      return thrown;
  }
}

/** Null if the hand does not hold what the turn spends. */
function afterSpending(hand: readonly Item[], { item }: Turn): readonly Item[] | null {
  if (!item) return hand;
  const place = hand.indexOf(ITEM_SPENT[item]);
  return place < 0 ? null : hand.filter((_, index) => index !== place);
}

const sameItems = (a: readonly Item[], b: readonly Item[]) => [...a].sort().join() === [...b].sort().join();

/** Follows every hand through the game. Without power-ups, hands start empty and stay so. */
export function checkItems({ board, rules, client_seeds, turns }: GameRecord, key: Uint8Array): ItemProblem | null {
  const hands = client_seeds.map(() => (rules.power_ups ? ITEMS : []));
  for (const turn of turns) {
    const kept = afterSpending(hands[turn.seat] ?? [], turn);
    if (!kept || stepsOf(turn) !== expectedSteps(turn, rules.dice.faces)) return { kind: "spent", turn: turn.turn };

    const onPowerUp = rules.power_ups && cameToRest(turn) && board.cells[turn.to] === "power_up";
    const gained = onPowerUp && kept.length < HAND_LIMIT ? drawItem(key, turn.turn) : null;
    if ((turn.gained ?? null) !== gained) return { kind: "gained", turn: turn.turn };

    const hand = gained ? [...kept, gained] : kept;
    if (!sameItems(turn.hand ?? [], hand)) return { kind: "hand", turn: turn.turn };
    hands[turn.seat] = hand;
  }
  return null;
}
