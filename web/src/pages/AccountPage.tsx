import { useState } from "react";
import { DeleteCard, ExportCard } from "../account/OwnData";
import { RecoveryCode } from "../account/RecoveryCode";
import { RegisterCard } from "../account/RegisterCard";
import { NewCodeCard, PasswordCard, SignOutCard } from "../account/Security";
import { useSession } from "../session/session";
import { accountText } from "../text/account";

export function AccountPage() {
  const { user, registered } = useSession();
  const [code, setCode] = useState<string | null>(null);
  if (code) return <RecoveryCode code={code} onDone={() => setCode(null)} />;

  return (
    <div className="page page-narrow">
      <h1>{registered ? accountText.title : accountText.registerTitle}</h1>
      {user && registered ? (
        <>
          <p className="tagline">{accountText.signedInAs(user.name)}</p>
          <SignOutCard />
          <PasswordCard />
          <NewCodeCard onCode={setCode} />
        </>
      ) : (
        <RegisterCard onCode={setCode} />
      )}
      {user && <ExportCard />}
      {user && <DeleteCard />}
    </div>
  );
}
