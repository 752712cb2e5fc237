import { startSingle } from "../deployments";
import { judge, listed, mib, seconds, serverOf, show, spread } from "../figures";
import type { Options } from "../options";
import { Session } from "../session";
import { NODE_LOAD, planOf } from "./steady";

export async function reconnect(options: Options): Promise<void> {
  const plan = planOf(options, { ...NODE_LOAD, seconds: 60 });
  const { rate } = plan;
  const session = await Session.start(await startSingle(), plan, options);
  const storm = await session.measure("Reconnecting", { seconds: plan.seconds, rate, interval: 1, drop_sockets: true });
  const after = await session.run("Afterwards", { seconds: 5, rate });
  await session.finish();

  // A table plays again when its four sockets have their snapshots, and a new move has reached them all.
  const { resumptions, refusals, counts } = storm.regulars;
  const figure = `${resumptions.count} of ${plan.games} tables, the last after ${seconds(resumptions.max_us)}`;
  judge("Playing again", figure, "all within 15 s", resumptions.count === plan.games && resumptions.max_us <= 15e6);
  show("Time to play again", spread(resumptions));
  show("Refusals", listed(refusals));
  show("Counts", listed(counts));
  show("Server's memory", `at most ${mib(Math.max(...storm.series.map((second) => serverOf(second).rss_kib)))}`);
  show("Moves afterwards", `${after.regulars.moves_per_s}/s, ${spread(after.regulars.moves)}`);
}
