const segmenter = "Segmenter" in Intl ? new Intl.Segmenter() : null;

/** What a reader takes for single characters, each whole even where it takes several code points. */
export function graphemesOf(text: string): string[] {
  return segmenter ? Array.from(segmenter.segment(text), ({ segment }) => segment) : [...text];
}
