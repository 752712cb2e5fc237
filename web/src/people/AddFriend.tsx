import { peopleApi } from "../api/people";
import { useLobby } from "../lobby/lobby";
import { useSession } from "../session/session";
import { peopleText } from "../text/people";
import { Form, TextField } from "../ui/Form";
import { paths } from "../ui/router";
import { ShareLink } from "../ui/ShareLink";

export function AddFriend() {
  const { user, signIn } = useSession();
  const { refreshPeople } = useLobby();

  async function ask(field: (name: string) => string) {
    if (!user) await signIn();
    const { user: other, relation } = await peopleApi.befriend({ username: field("friend") });
    refreshPeople();
    return relation === "friend" ? peopleText.nowFriends(other.name) : peopleText.requestSent(other.name);
  }

  return (
    <section className="card">
      <h2>{peopleText.addTitle}</h2>
      <Form submitLabel={peopleText.sendRequest} onSubmit={ask}>
        <TextField name="friend" label={peopleText.theirName} autoComplete="off" autoCapitalize="none" dir="auto" />
      </Form>
      {user && <small>{peopleText.shareProfile}</small>}
      {user && (
        <ShareLink message={peopleText.profileMessage} label={peopleText.profileLink} path={paths.profile(user.id)} />
      )}
    </section>
  );
}
