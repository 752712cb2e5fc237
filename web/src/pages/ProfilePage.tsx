import { standingsApi } from "../api/standings";
import type { User } from "../api/types";
import { Avatar } from "../people/Avatar";
import { PersonActions } from "../people/PersonActions";
import { DiceCard } from "../profile/DiceCard";
import { History } from "../profile/History";
import { RatingCard } from "../profile/RatingCard";
import { TallyCard } from "../profile/TallyCard";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import "../styles/profile.css";
import { profileText } from "../text/profile";
import { Form } from "../ui/Form";
import { NotLoaded } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

/** What the visitor can do here, which depends on who they are. */
function VisitorCard({ person }: { person: User }) {
  const { user, registered, signIn } = useSession();
  const own = user?.id === person.id;
  if (own && registered) return null;
  return (
    <section className="card">
      {own && <Link href={paths.account}>{profileText.keepHistory}</Link>}
      {user && !own && <PersonActions person={person} />}
      {!user && (
        <Form submitLabel={profileText.introduce} onSubmit={signIn}>
          <NameField />
        </Form>
      )}
    </section>
  );
}

export function ProfilePage({ id }: { id: string }) {
  const own = useSession().user?.id === id;
  const loaded = useLoaded(() => standingsApi.profile(id), [id]);
  const profile = loaded.value;
  if (!profile) return <NotLoaded {...loaded} />;

  return (
    <div className="page">
      <header className="profile-heading">
        <Avatar person={profile.user} />
        <h1>
          <bdi>{profile.user.name}</bdi>
        </h1>
        <p className="tagline">{profileText.since(profile)}</p>
      </header>
      <div className="columns">
        <div className="stack">
          <VisitorCard person={profile.user} />
          <RatingCard profile={profile} />
          <TallyCard profile={profile} />
        </div>
        <div className="stack">
          <History key={String(own)} userId={id} own={own} />
          <DiceCard title={profileText.dice} dice={profile.dice} />
        </div>
      </div>
    </div>
  );
}
