import { useState } from "react";
import type { BotLevel } from "../api/types";
import { BotLevelField } from "../room/BotLevelField";
import { standardGame, startAgainstBots } from "../room/flows";
import { PowerUpsSwitch } from "../room/PowerUpsSwitch";
import { roomText } from "../text/room";
import { ErrorLine } from "../ui/Notice";
import { useGameOpener } from "./useGameOpener";

/** Starts a game against one bot, with no clock. */
export function PracticeForm() {
  const { submit, busy, error } = useGameOpener();
  const [level, setLevel] = useState<BotLevel>("medium");
  const [powerUps, setPowerUps] = useState(true);

  return (
    <form className="stack" onSubmit={submit(() => startAgainstBots(standardGame(powerUps), [level]))}>
      <PowerUpsSwitch checked={powerUps} onChange={setPowerUps} />
      <BotLevelField value={level} onChange={setLevel} />
      {!powerUps && <small>{roomText.levelsNeedPowerUps}</small>}
      <ErrorLine error={error} />
      <button className="button button-primary" aria-disabled={busy}>
        {roomText.start}
      </button>
    </form>
  );
}
