import { useEffect, useRef, type MouseEvent, type ReactNode } from "react";
import { usePath } from "../ui/router";
import { titleAfterHeading } from "../ui/title";

export const MAIN_ID = "content";

/** Following the link itself would add an entry to the history. */
export function skipToMain(event: MouseEvent): void {
  event.preventDefault();
  document.getElementById(MAIN_ID)?.focus();
}

/** Moves the focus to the top of a page that has just opened, as loading one would, unless the page has placed it. */
function enter(main: HTMLElement): void {
  if (main !== document.activeElement && main.contains(document.activeElement)) return;
  const target = main.querySelector<HTMLElement>("h1:not(.loading h1)") ?? main;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function Main({ children }: { children: ReactNode }) {
  const main = useRef<HTMLElement>(null);
  const path = usePath();
  const entered = useRef(path);

  useEffect(() => titleAfterHeading(main.current!), []);
  useEffect(() => {
    if (entered.current !== path) enter(main.current!);
    entered.current = path;
  }, [path]);

  return (
    <main ref={main} id={MAIN_ID} tabIndex={-1}>
      {children}
    </main>
  );
}
