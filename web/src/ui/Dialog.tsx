import { useEffect, useId, useRef, type ReactNode } from "react";
import { commonText } from "../text/common";
import { Icon } from "./Icon";

interface Props {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog. The browser keeps the focus inside it, closes it on Escape, and then gives the focus back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} className="dialog" aria-labelledby={titleId} onClose={onClose}>
      <div className="card">
        <div className="heading-row">
          <h2 id={titleId} className="name">
            {title}
          </h2>
          <button className="icon-button" aria-label={commonText.close} onClick={() => dialog.current?.close()}>
            <Icon name="cross" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
