import type { ReactNode } from "react";
import { Icon, type IconName } from "../ui/Icon";

/** A card that stays shut until it is wanted. */
export function Fold({ icon, title, children }: { icon: IconName; title: string; children: ReactNode }) {
  return (
    <details className="card fold">
      <summary>
        <Icon name={icon} />
        {title}
        <Icon name="next" />
      </summary>
      {children}
    </details>
  );
}
