// In a pattern, `:name` stands for one segment of a path, and a final `:name+` for all that remain.

type NameOf<Segment> = Segment extends `:${infer Name}+` ? Name : Segment extends `:${infer Name}` ? Name : never;
type NamesIn<Pattern> = Pattern extends `${infer First}/${infer Rest}`
  ? NameOf<First> | NamesIn<Rest>
  : NameOf<Pattern>;
type ValuesFor<Pattern> = Pattern extends `${string}:${infer Rest}` ? [string, ...ValuesFor<Rest>] : [];

export type ParamsOf<Pattern> = Record<NamesIn<Pattern>, string>;
export type PathTo<Pattern> = ValuesFor<Pattern> extends [] ? string : (...values: ValuesFor<Pattern>) => string;

const PARAMETER = /:(\w+)(\+?)/g;

/** The parameters by name, or null if the path is of another pattern. A final slash makes no difference. */
export function matchPattern(pattern: string, path: string): Record<string, string> | null {
  const source = pattern.replace(PARAMETER, (_, name: string, rest: string) => `(?<${name}>${rest ? ".+?" : "[^/]+"})`);
  const match = new RegExp(`^${source}/?$`).exec(path);
  return match && { ...match.groups };
}

/** The path itself, or a function from the parameters, in order, to the path. */
export function pathMaker(pattern: string): string | ((...values: string[]) => string) {
  if (!pattern.includes(":")) return pattern;
  return (...values) => pattern.replace(PARAMETER, () => values.shift()!);
}
