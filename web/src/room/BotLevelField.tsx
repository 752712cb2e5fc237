import { BOT_LEVELS, type BotLevel } from "../api/types";
import { roomText } from "../text/room";
import { Select } from "../ui/fields";

export function BotLevelField(props: { value: BotLevel; onChange: (level: BotLevel) => void }) {
  return (
    <Select
      label={roomText.botLevel}
      choices={BOT_LEVELS}
      describe={(level) => roomText.difficulties[level]}
      {...props}
    />
  );
}
