const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;
const MEANINGFUL = /[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}]/u;

/** The first letter, digit or emoji of a name, whole even where it takes several code points. */
export function initialOf(name: string): string {
  const graphemes = segmenter ? Array.from(segmenter.segment(name), ({ segment }) => segment) : [...name];
  const initial = graphemes.find((grapheme) => MEANINGFUL.test(grapheme)) ?? graphemes[0] ?? "";
  const capital = initial.toUpperCase();
  // Some capitals are two letters, as SS is for ß.
  return capital.length === initial.length ? capital : initial;
}
