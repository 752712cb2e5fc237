import { useEffect } from "react";
import { commonText } from "../text/common";

interface Nudge {
  text: string;
}

const nudges: Nudge[] = [];
let heading = "";

function show(): void {
  const parts = [nudges.at(-1)?.text, heading, commonText.product];
  document.title = parts.filter(Boolean).join(" · ");
}

/** Goes in front of the tab's name, where it is seen from another tab. */
export function useTitleNudge(text: string | false | null | undefined): void {
  useEffect(() => {
    if (!text) return;
    const nudge = { text };
    nudges.push(nudge);
    show();
    return () => {
      nudges.splice(nudges.indexOf(nudge), 1);
      show();
    };
  }, [text]);
}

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
