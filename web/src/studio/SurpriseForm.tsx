import { useState } from "react";
import { boardsApi, type Difficulty } from "../api/boards";
import { randomSeed } from "../api/random";
import type { Board } from "../api/types";
import { DifficultyField } from "../room/DifficultyField";
import { rulesFrom } from "../room/draft";
import { roomText } from "../text/room";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import type { Design } from "./design";

/** Generates a board for the size and rules of `basis`. */
export function SurpriseForm({ basis, onBoard }: { basis: Design; onBoard: (board: Board) => void }) {
  const [difficulty, setDifficulty] = useState<Difficulty>("medium");
  const { run, busy, error } = useAction();

  async function generate() {
    const { board } = await boardsApi.generate({ size: basis.size, difficulty, seed: randomSeed() }, rulesFrom(basis));
    onBoard(board);
  }

  return (
    <>
      <div className="inline-form">
        <DifficultyField value={difficulty} onChange={setDifficulty} />
        <button className="button button-secondary surprise" aria-disabled={busy} onClick={() => run(generate)}>
          {roomText.surprise}
        </button>
      </div>
      <ErrorLine error={error} />
    </>
  );
}
