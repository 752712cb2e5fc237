import { graphemesOf } from "./graphemes";

/** The room for a label, below the cell's number. */
const LABEL_WIDTH = 88;
export const LABEL_HEIGHT = 56;

const FONT_SIZES = [28, 24, 21, 18, 16, 14, 12, 11, 9];
/** Above this size a word is never split, as a smaller whole word reads better. */
const SPLITTING_SIZE = 12;
const FULL_WIDTH = /[\u2e80-\ud7af\uff00-\uffef\p{Extended_Pictographic}\p{Regional_Indicator}MWmw@%]/u;
const NARROW = /[ .,:;!'|iljIft1]/;

/** In ems. An estimate, so that a label is set alike on every device and before the font has come. */
function widthOf(text: string): number {
  const ems = (grapheme: string) => {
    if (FULL_WIDTH.test(grapheme)) return 1;
    if (NARROW.test(grapheme)) return 0.34;
    return /\p{Lu}/u.test(grapheme) ? 0.7 : 0.57;
  };
  return graphemesOf(text).reduce((sum, grapheme) => sum + ems(grapheme), 0);
}

function fillLines(pieces: string[], glue: string, ems: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = `${lines.at(-1)}${glue}${piece}`;
    if (lines.length > 0 && widthOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

function linesAt(text: string, fontSize: number): string[] {
  const ems = LABEL_WIDTH / fontSize;
  const words = text.trim().split(/\s+/);
  const pieces = fontSize > SPLITTING_SIZE ? words : words.flatMap((word) => fillLines(graphemesOf(word), "", ems));
  return fillLines(pieces, " ", ems);
}

/** Breaks a label into lines, at the largest size that fits its cell. */
export function setLabel(text: string): { fontSize: number; lines: string[] } {
  const fits = (size: number) => {
    const lines = linesAt(text, size);
    return lines.length * size <= LABEL_HEIGHT && lines.every((line) => widthOf(line) * size <= LABEL_WIDTH);
  };
  const fontSize = FONT_SIZES.find(fits) ?? Math.min(...FONT_SIZES);
  return { fontSize, lines: linesAt(text, fontSize) };
}
