import { useState } from "react";
import { DeleteCard, ExportCard } from "../account/OwnData";
import { RecoveryCode } from "../account/RecoveryCode";
import { RegisterCard } from "../account/RegisterCard";
import { NewCodeCard, PasswordCard, SignOutCard } from "../account/Security";
import { useSession } from "../session/session";
import "../styles/account.css";
import { accountText } from "../text/account";

export function AccountPage() {
  const { user, registered } = useSession();
  const [issued, setIssued] = useState<{ code: string; reason?: string } | null>(null);
  if (issued) return <RecoveryCode {...issued} onDone={() => setIssued(null)} />;

  return (
    <div className="page account-page">
      <h1>{registered ? accountText.title : accountText.registerTitle}</h1>
      {user && registered ? (
        <>
          <SignOutCard user={user} />
          <PasswordCard onCode={(code) => setIssued({ code, reason: accountText.passwordChanged })} />
          <NewCodeCard onCode={(code) => setIssued({ code })} />
        </>
      ) : (
        <RegisterCard onCode={(code) => setIssued({ code })} />
      )}
      {user && <ExportCard />}
      {user && <DeleteCard />}
    </div>
  );
}
