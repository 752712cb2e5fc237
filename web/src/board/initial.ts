import { graphemesOf } from "./graphemes";

const MEANINGFUL = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** The first letter, digit or emoji of a name, whole even where it takes several code points. */
export function initialOf(name: string): string {
  const graphemes = graphemesOf(name);
  const initial = graphemes.find((grapheme) => MEANINGFUL.test(grapheme)) ?? graphemes[0] ?? "";
  const capital = initial.toUpperCase();
  // Some capitals are two letters, as SS is for ß.
  return capital.length === initial.length ? capital : initial;
}
