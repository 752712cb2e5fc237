import { useEffect, useRef, type ReactNode } from "react";
import { titleAfterHeading } from "../ui/title";

export function Main({ children }: { children: ReactNode }) {
  const main = useRef<HTMLElement>(null);
  useEffect(() => titleAfterHeading(main.current!), []);
  return <main ref={main}>{children}</main>;
}
