import { storedSwitch } from "../game/storedSwitch";

/** Whether this device shows live chances. */
export const { set: showChances, useIsOn: useChancesShown } = storedSwitch("serpentine.hide-chances");
