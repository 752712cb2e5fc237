import { DIFFICULTIES, type Difficulty } from "../api/boards";
import { roomText } from "../text/room";
import { Select } from "../ui/fields";

export function DifficultyField(props: { value: Difficulty; onChange: (difficulty: Difficulty) => void }) {
  return (
    <Select
      label={roomText.difficulty}
      choices={DIFFICULTIES}
      describe={(choice) => roomText.difficulties[choice]}
      {...props}
    />
  );
}
