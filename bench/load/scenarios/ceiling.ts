import { startSingle } from "../deployments";
import { isWithin, show, showCosts, spread, sum } from "../figures";
import type { PhaseReport } from "../generator";
import type { Options } from "../options";
import { Session } from "../session";
import { NODE_LOAD, planOf } from "./steady";

const MOST_STEPS = 10;
const REST_SECONDS = 3;
const CLOSE_ENOUGH = 1.1;

/** Doubles the rate until it is too much, and then halves the gap. */
export async function ceiling(options: Options): Promise<number> {
  const plan = planOf(options, { ...NODE_LOAD, seconds: 10 });
  const longest = MOST_STEPS * (plan.seconds + REST_SECONDS);
  const session = await Session.start(await startSingle(), { ...plan, seconds: longest }, options);
  let [carried, tooMuch] = [0, Infinity];
  let best: PhaseReport | undefined;
  for (let step = 0; step < MOST_STEPS && tooMuch > CLOSE_ENOUGH * carried; ++step) {
    const rate = Math.ceil(tooMuch === Infinity ? 2 * carried || plan.rate : (carried + tooMuch) / 2);
    const report = await session.measure("Trying", { seconds: plan.seconds, rate, forgive: true });
    if (isWithin(report.regulars, rate, 100) && sum(report.regulars.errors) === 0) {
      [carried, best] = [rate, report];
    } else {
      tooMuch = rate;
      await session.run("Resting", { seconds: REST_SECONDS, rate: Math.ceil(rate / 10), forgive: true });
    }
  }
  await session.finish();

  if (!best) throw new Error(`Not even ${tooMuch} moves/s stayed within 100 ms`);
  show("Ceiling", `${carried} moves/s; ${tooMuch === Infinity ? "no higher was tried" : `${tooMuch} was too much`}`);
  show("Due to last player", spread(best.regulars.moves));
  showCosts(best);
  return carried;
}
