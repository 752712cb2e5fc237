/** Tells this page from others behind the same address, so that it has rate limits of its own. It is stored nowhere. */
export const VISIT = crypto.getRandomValues(new Uint32Array(3)).join("-");
