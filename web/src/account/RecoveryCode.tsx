import { useEffect, useRef } from "react";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { CopyField } from "../ui/CopyLink";
import { saveFile } from "../ui/download";

/** The only time that a recovery code is shown. */
export function RecoveryCode({ code, onDone }: { code: string; onDone: () => void }) {
  const name = useSession().user?.name ?? "";
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  function download() {
    const text = accountText.codeFile(location.origin, name, code);
    saveFile("serpentine-recovery-code.txt", new Blob([text], { type: "text/plain" }));
  }

  return (
    <div className="page page-narrow">
      <h1 ref={heading} tabIndex={-1}>
        {accountText.saveCode}
      </h1>
      <section className="card recovery">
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
