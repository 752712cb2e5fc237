import { useRef, useState, type ReactNode } from "react";
import logo from "../art/logo.svg";
import { useLobby } from "../lobby/lobby";
import { useSession } from "../session/session";
import { SettingsButton } from "../settings/SettingsButton";
import { commonText } from "../text/common";
import { siteText } from "../text/site";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Link, paths, usePath } from "../ui/router";
import { MAIN_ID, skipToMain } from "./Main";

function NavLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} aria-current={usePath() === href && "page"}>
      {children}
    </Link>
  );
}

function NewsCount({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <span className="count">
      {count}
      <span className="unseen"> {siteText.fresh}</span>
    </span>
  );
}

export function Masthead() {
  const { user, registered } = useSession();
  const { people, unread } = useLobby();
  const news = people.asking.length + unread.length;
  // Only a narrow screen folds the links into a menu.
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function close() {
    if (open) toggle.current?.focus();
    setOpen(false);
  }

  return (
    <header className="masthead" onKeyDown={({ key }) => key === "Escape" && close()}>
      <a className="skip-link" href={`#${MAIN_ID}`} onClick={skipToMain}>
        {siteText.skip}
      </a>
      <Link className="brand" href={paths.home}>
        <img src={logo} alt="" width="32" height="32" />
        {commonText.product}
      </Link>
      <button ref={toggle} className="menu-button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={open ? "cross" : "menu"} />
        {siteText.menu}
        <NewsCount count={news} />
      </button>
      <nav className={classes(open && "menu-open")} onClick={close}>
        <NavLink href={paths.home}>{siteText.play}</NavLink>
        <NavLink href={paths.tournaments}>{siteText.tournaments}</NavLink>
        <NavLink href={paths.watch}>{siteText.watch}</NavLink>
        <NavLink href={paths.leaderboard}>{siteText.leaderboard}</NavLink>
        <NavLink href={paths.friends}>
          {siteText.friends}
          <NewsCount count={news} />
        </NavLink>
        <NavLink href={paths.studio}>{siteText.studio}</NavLink>
        <NavLink href={paths.dice}>{siteText.dice}</NavLink>
        {user && <NavLink href={paths.profile(user.id)}>{siteText.profile}</NavLink>}
        {user && <NavLink href={paths.account}>{registered ? siteText.account : siteText.register}</NavLink>}
        {!registered && <NavLink href={paths.signIn}>{siteText.signIn}</NavLink>}
      </nav>
      <SettingsButton />
    </header>
  );
}
