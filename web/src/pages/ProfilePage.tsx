import { useCallback } from "react";
import { standingsApi } from "../api/standings";
import type { User } from "../api/types";
import { PersonActions } from "../people/PersonActions";
import { FaceChart } from "../profile/FaceChart";
import { History } from "../profile/History";
import { RatingCard } from "../profile/RatingCard";
import { TallyCard } from "../profile/TallyCard";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { profileText } from "../text/profile";
import { statisticsText } from "../text/statistics";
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
  const loaded = useLoaded(useCallback(() => standingsApi.profile(id), [id]));
  const profile = loaded.value;
  if (!profile) return <NotLoaded {...loaded} />;

  return (
    <div className="page">
      <h1 className="name">
        <bdi>{profile.user.name}</bdi>
      </h1>
      <p className="tagline">{profileText.since(profile)}</p>
      <div className="columns">
        <div className="stack">
          <VisitorCard person={profile.user} />
          <RatingCard profile={profile} />
          <TallyCard profile={profile} />
        </div>
        <div className="stack">
          <History key={String(own)} userId={id} own={own} />
          <section className="card" aria-label={profileText.dice}>
            <h2>{profileText.dice}</h2>
            {profile.dice.length === 0 && <p>{statisticsText.none}</p>}
            {profile.dice.map((die) => (
              <FaceChart key={die.faces} die={die} />
            ))}
          </section>
        </div>
      </div>
    </div>
  );
}
