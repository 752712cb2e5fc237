import { accountApi } from "../api/account";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { saveFile } from "../ui/download";
import { Form } from "../ui/Form";
import { OwnPasswordField } from "./fields";
import { useLeaving } from "./useLeaving";

export function ExportCard() {
  const download = async () => saveFile("serpentine-data.json", await accountApi.export());
  return (
    <details className="card">
      <summary>{accountText.exportTitle}</summary>
      <Form submitLabel={accountText.export} onSubmit={download}>
        <p>{accountText.exportHint}</p>
      </Form>
    </details>
  );
}

export function DeleteCard() {
  const { registered } = useSession();
  const leave = useLeaving();
  const erase = (field: (name: string) => string) =>
    leave(() => accountApi.delete(registered ? field("password") : undefined));

  return (
    <details className="card">
      <summary>{registered ? accountText.deleteTitle : accountText.deleteGuestTitle}</summary>
      <Form submitLabel={accountText.delete} tone="danger" onSubmit={erase}>
        <p>{accountText.deleteHint}</p>
        {registered && <OwnPasswordField />}
        <label className="switch">
          <input type="checkbox" required />
          {accountText.confirmDelete}
        </label>
      </Form>
    </details>
  );
}
