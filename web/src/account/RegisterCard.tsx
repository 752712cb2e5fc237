import { accountApi } from "../api/account";
import { api } from "../api/http";
import { whoAmI } from "../session/identity";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Form } from "../ui/Form";
import { Link, paths } from "../ui/router";
import { NewPasswordField, UsernameField } from "./fields";

export function RegisterCard({ onCode }: { onCode: (code: string) => void }) {
  const { user, name, refresh } = useSession();

  async function register(field: (name: string) => string) {
    // An account is made from a guest. One who exists is kept, whatever the home page's name field says.
    if (!(await whoAmI()).user) await api.createGuest(name);
    onCode((await accountApi.register(field("username"), field("new_password"))).recovery_code);
    await refresh();
  }

  return (
    <section className="card">
      <p>{user ? accountText.guestPitch : accountText.pitch}</p>
      <Form submitLabel={accountText.register} tone="primary" onSubmit={register}>
        <UsernameField defaultValue={user?.name} hint={accountText.usernameHint} />
        <NewPasswordField label={accountText.password} />
      </Form>
      <div className="other-ways">
        <Link href={paths.signIn}>{accountText.haveAccount}</Link>
      </div>
    </section>
  );
}
