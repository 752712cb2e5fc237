import { Agent, get } from "node:http";

const agent = new Agent({ keepAlive: true });

function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)]!;
}

/** The microseconds that a GET takes. Throws unless the reply matches, since an empty one would be quick too. */
export function timeRequest(url: string, expected: RegExp): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    get(url, { agent, signal: AbortSignal.timeout(30_000) }, (reply) => {
      let body = "";
      reply.setEncoding("utf8").on("data", (text: string) => (body += text));
      reply.on("end", () => {
        const micros = 1000 * (performance.now() - start);
        if (reply.statusCode === 200 && expected.test(body)) resolve(micros);
        else reject(new Error(`${url} answered ${reply.statusCode}: ${body.slice(0, 300)}`));
      });
    }).on("error", reject);
  });
}

/** Times each of a pair in turn, swapping who goes first, and gives the two medians. */
export async function interleaved<Side>(
  sides: Side[],
  rounds: number,
  time: (side: Side, round: number) => Promise<number>,
): Promise<[number, number]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; ++round) {
    for (const side of round % 2 ? [0, 1] : [1, 0]) times[side]!.push(await time(sides[side]!, round));
  }
  return [median(times[0]), median(times[1])];
}
