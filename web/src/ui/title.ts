import { useEffect } from "react";
import { commonText } from "../text/common";

interface Claim {
  text: string;
}

const titles: Claim[] = [];
const nudges: Claim[] = [];
let heading = "";

function show(): void {
  const parts = [nudges.at(-1)?.text, titles.at(-1)?.text ?? heading, commonText.product];
  document.title = parts.filter(Boolean).join(" · ");
}

function useClaim(claims: Claim[], text: string | false | null | undefined): void {
  useEffect(() => {
    if (!text) return;
    const claim = { text };
    claims.push(claim);
    show();
    return () => {
      claims.splice(claims.indexOf(claim), 1);
      show();
    };
  }, [claims, text]);
}

/** Names the tab, for a page whose heading would not do. */
export const usePageTitle = (title: string | false | null | undefined) => useClaim(titles, title);

/** Goes in front of the tab's name, where it is seen from another tab. */
export const useTitleNudge = (nudge: string | false | null | undefined) => useClaim(nudges, nudge);

/** Names the tab after whichever h1 is in `main`. Returns what stops it. */
export function titleAfterHeading(main: HTMLElement): () => void {
  function read() {
    const text = main.querySelector("h1")?.textContent ?? "";
    if (text === heading) return;
    heading = text;
    show();
  }
  const observer = new MutationObserver(read);
  observer.observe(main, { childList: true, subtree: true, characterData: true });
  read();
  return () => observer.disconnect();
}
