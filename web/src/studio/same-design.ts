// The store of drafts is in the first download and needs this, but nothing else of design.ts.
import type { Design } from "./design";

export const sameDesign = (a: Design, b: Design) => a === b || JSON.stringify(a) === JSON.stringify(b);
