import { accountApi } from "../api/account";
import type { User } from "../api/types";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Form, TextField } from "../ui/Form";
import { Fold } from "./Fold";

export function RenameCard({ guest }: { guest: User }) {
  const { refresh } = useSession();

  async function rename(field: (name: string) => string) {
    const { user } = await accountApi.rename(field("name"));
    await refresh();
    return accountText.renamed(user.name);
  }

  return (
    <Fold icon="pencil" title={accountText.renameTitle}>
      <Form submitLabel={accountText.rename} onSubmit={rename}>
        <TextField
          name="name"
          label={accountText.newName}
          hint={accountText.renameHint(guest.name)}
          dir="auto"
          autoComplete="off"
        />
      </Form>
    </Fold>
  );
}
