import type { Problem, Verdict } from "../fairness/verify";
import { counted } from "./format";

function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case "wrong_game":
      return "The server sent the record of another game.";
    case "no_seed":
      return "The server did not reveal its secret seed.";
    case "commitment":
      return "The revealed seed is not the one that the server committed to.";
    case "own_seed":
      return "The random seed that this device sent was left out.";
    case "seeds":
      return "The players’ seeds are not those announced at the start.";
    case "board":
      return "The board is not the one announced at the start.";
    case "rules":
      return "The rules are not those announced at the start.";
    case "first_seat":
      return "The wrong player went first.";
    case "throw":
      return `Throw ${problem.turn + 1} is not what the seed gives.`;
    case "seen_turn":
      return `Throw ${problem.turn + 1} in the record is not what this device saw during the game.`;
    case "own_choice":
      return `The choice on throw ${problem.turn + 1} is not the one that this device made.`;
    case "spent":
      return `Throw ${problem.turn + 1} spends an item that was not held, or moves the wrong number of steps.`;
    case "gained":
      return `The item gained on throw ${problem.turn + 1} is not what the seed gives.`;
    case "hand":
      return `The items held after throw ${problem.turn + 1} do not follow from those spent and gained.`;
  }
}

export const fairnessText = {
  checking: "Checking the dice…",
  unavailable: "The dice could not be checked, because the game’s record did not load.",
  download: "Download the record",
  verdict(verdict: Verdict): [headline: string, detail: string] {
    switch (verdict.kind) {
      case "verified": {
        const when = verdict.savedAtTurn === 0 ? "before the first throw" : `after throw ${verdict.savedAtTurn}`;
        const checked = `Your browser checked ${counted(verdict.throws, "throw")} against the promise that it saved`;
        const seed = verdict.ownSeed ? "Your own random seed was mixed in." : "This device added no seed of its own.";
        return [
          verdict.savedAtTurn === 0 ? "Dice verified" : "Dice verified since you arrived",
          `${checked} ${when}. ${seed}`,
        ];
      }
      case "consistent":
        return [
          "The record adds up",
          `Its ${counted(verdict.throws, "throw")} came from its seed. This device saved nothing beforehand, ` +
            "so it cannot tell whether that seed was fixed before the game.",
        ];
      case "unknown_format":
        return ["Dice not checked", "This page does not know the record’s format. Reload it and try again."];
      case "failed":
        return ["The dice check failed", `${describeProblem(verdict.problem)} Keep the record as evidence.`];
    }
  },
};
