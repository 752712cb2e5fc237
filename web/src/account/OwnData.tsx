import { accountApi } from "../api/account";
import { readMarks } from "../chat/unread";
import { useSession } from "../session/session";
import { drafts } from "../studio/workshop";
import { accountText } from "../text/account";
import { saveFile } from "../ui/download";
import { Form } from "../ui/Form";
import { OwnPasswordField } from "./fields";
import { Fold } from "./Fold";
import { useLeaving } from "./useLeaving";

export function ExportCard() {
  const download = async () => saveFile("serpentine-data.json", await accountApi.export());
  return (
    <Fold icon="download" title={accountText.exportTitle}>
      <Form submitLabel={accountText.export} onSubmit={download}>
        <p>{accountText.exportHint}</p>
      </Form>
    </Fold>
  );
}

export function DeleteCard() {
  const { user, registered } = useSession();
  const leave = useLeaving();
  const erase = (field: (name: string) => string) =>
    leave(async () => {
      await accountApi.delete(registered ? field("password") : undefined);
      if (!user) return;
      drafts.discardAllOf(user.id);
      readMarks.forget(user.id);
    });

  return (
    <Fold icon="bin" title={registered ? accountText.deleteTitle : accountText.deleteGuestTitle}>
      <Form submitLabel={accountText.delete} tone="danger" onSubmit={erase}>
        <p>{accountText.deleteHint}</p>
        {registered && <OwnPasswordField />}
        <label className="switch">
          <input type="checkbox" required />
          {accountText.confirmDelete}
        </label>
      </Form>
    </Fold>
  );
}
