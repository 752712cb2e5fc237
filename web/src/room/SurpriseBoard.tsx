import { boardsApi, type Surprise } from "../api/boards";
import { randomSeed } from "../api/random";
import { BoardView } from "../board/BoardView";
import { commonText } from "../text/common";
import { roomText } from "../text/room";
import { Select } from "../ui/fields";
import { ErrorLine } from "../ui/Notice";
import { TYPING_PAUSE_MS, useLoaded } from "../ui/useLoaded";
import { DifficultyField } from "./DifficultyField";
import { rulesFrom, type DraftProps } from "./draft";

const SIZES = [36, 64, 100, 144];

export function SurpriseBoard({ draft: { surprise, rules, weights }, change }: DraftProps) {
  const { value, error } = useLoaded(
    async () => boardsApi.generate(surprise, rulesFrom({ rules, weights })),
    [surprise, rules, weights],
    { afterMs: TYPING_PAUSE_MS },
  );
  const set = (changes: Partial<Surprise>) => change({ surprise: { ...surprise, ...changes } });

  return (
    <>
      <div className="field-grid">
        <DifficultyField value={surprise.difficulty} onChange={(difficulty) => set({ difficulty })} />
        <Select label={roomText.cells} value={surprise.size} choices={SIZES} onChange={(size) => set({ size })} />
      </div>
      <button type="button" className="button" onClick={() => set({ seed: randomSeed() })}>
        {roomText.another}
      </button>
      <ErrorLine error={error} />
      {!error && (
        <div className="board-sample board-awaited">
          {value && <BoardView board={value.board} />}
          <small role="status">{value ? roomText.surpriseLength(value.mean_total_turns) : commonText.loading}</small>
        </div>
      )}
    </>
  );
}
