import { useEffect, useRef } from "react";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { CopyField } from "../ui/CopyLink";
import { saveFile } from "../ui/download";

interface Props {
  code: string;
  /** Why there is a new code, for someone who did not ask for one. */
  reason?: string;
  onDone: () => void;
}

/** The only time that a recovery code is shown. */
export function RecoveryCode({ code, reason, onDone }: Props) {
  const name = useSession().user?.name ?? "";
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  function download() {
    const text = accountText.codeFile(location.origin, name, code);
    saveFile("serpentine-recovery-code.txt", new Blob([text], { type: "text/plain" }));
  }

  return (
    <div className="page account-page">
      <h1 ref={heading} tabIndex={-1}>
        {accountText.saveCode}
      </h1>
      <section className="card recovery" data-shown-once>
        {reason && <p>{reason}</p>}
        <p>{accountText.codePurpose}</p>
        <CopyField label={accountText.code} value={code} copyLabel={accountText.copyCode} />
        <button className="button" onClick={download}>
          {accountText.downloadCode}
        </button>
        <p className="notes">{accountText.codeShownOnce}</p>
        <button className="button button-primary" onClick={onDone}>
          {accountText.codeSaved}
        </button>
      </section>
    </div>
  );
}
