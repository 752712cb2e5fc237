/** Whole sentences one after another, without those that do not apply. */
export const sentences = (...all: (string | false | null | undefined)[]) => all.filter(Boolean).join(" ");
