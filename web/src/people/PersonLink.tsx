import type { User } from "../api/types";
import { Link, paths } from "../ui/router";

export function PersonLink({ person }: { person: User }) {
  return (
    <Link className="name" href={paths.profile(person.id)}>
      <bdi>{person.name}</bdi>
    </Link>
  );
}
