import { useState } from "react";
import { GuestOffer } from "../account/GuestOffer";
import { DeleteCard, ExportCard } from "../account/OwnData";
import { RecoveryCode } from "../account/RecoveryCode";
import { RegisterCard } from "../account/RegisterCard";
import { RenameCard } from "../account/RenameCard";
import { NewCodeCard, PasswordCard, SignOutCard } from "../account/Security";
import { useSession } from "../session/session";
import "../styles/account.css";
import { accountText } from "../text/account";

export function AccountPage() {
  const { user, registered, guest } = useSession();
  const [issued, setIssued] = useState<{ code: string; reason?: string } | null>(null);
  if (issued) return <RecoveryCode {...issued} onDone={() => setIssued(null)} />;

  return (
    <div className="page account-page">
      <h1>{registered ? accountText.title : accountText.registerTitle}</h1>
      {user && registered ? (
        <>
          <SignOutCard user={user} />
          {guest && <GuestOffer key={guest.id} account={user} guest={guest} />}
          <PasswordCard onCode={(code) => setIssued({ code, reason: accountText.passwordChanged })} />
          <NewCodeCard onCode={(code) => setIssued({ code })} />
        </>
      ) : (
        <RegisterCard onCode={(code) => setIssued({ code })} />
      )}
      {user && !registered && <RenameCard guest={user} />}
      {user && <ExportCard />}
      {user && <DeleteCard />}
    </div>
  );
}
