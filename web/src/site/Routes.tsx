import { Suspense } from "react";
import { CodePage } from "../pages/CodePage";
import { HomePage } from "../pages/HomePage";
import { QueuePage } from "../pages/QueuePage";
import { commonText } from "../text/common";
import { Loading, Notice } from "../ui/Notice";
import { isGamePath, paths, usePath } from "../ui/router";
import { lazyPage } from "./lazyPage";

// The first download has only what the home page needs.
const AccountPage = lazyPage(async () => (await import("../pages/AccountPage")).AccountPage);
const ConversationPage = lazyPage(async () => (await import("../pages/ConversationPage")).ConversationPage);
const DicePage = lazyPage(async () => (await import("../pages/DicePage")).DicePage);
const FriendsPage = lazyPage(async () => (await import("../pages/FriendsPage")).FriendsPage);
const GamePage = lazyPage(async () => (await import("../pages/GamePage")).GamePage);
const LeaderboardPage = lazyPage(async () => (await import("../pages/LeaderboardPage")).LeaderboardPage);
const NewRoomPage = lazyPage(async () => (await import("../pages/NewRoomPage")).NewRoomPage);
const ProfilePage = lazyPage(async () => (await import("../pages/ProfilePage")).ProfilePage);
const RecoverPage = lazyPage(async () => (await import("../pages/RecoverPage")).RecoverPage);
const ReplayPage = lazyPage(async () => (await import("../pages/ReplayPage")).ReplayPage);
const SignInPage = lazyPage(async () => (await import("../pages/SignInPage")).SignInPage);
const StudioPage = lazyPage(async () => (await import("../pages/StudioPage")).StudioPage);
const NewTournamentPage = lazyPage(async () => (await import("../pages/NewTournamentPage")).NewTournamentPage);
const ProjectorPage = lazyPage(async () => (await import("../pages/ProjectorPage")).ProjectorPage);
const TournamentPage = lazyPage(async () => (await import("../pages/TournamentPage")).TournamentPage);
const TournamentsPage = lazyPage(async () => (await import("../pages/TournamentsPage")).TournamentsPage);
const WatchPage = lazyPage(async () => (await import("../pages/WatchPage")).WatchPage);

// Most visits lead to a game, so its code is on its way from the first touch.
if (isGamePath(location.pathname)) GamePage.preload();
for (const type of ["pointerdown", "keydown"]) addEventListener(type, GamePage.preload, { once: true });

function Page({ path }: { path: string }) {
  if (path === paths.home) return <HomePage />;
  if (path === paths.newRoom) return <NewRoomPage />;
  if (path === paths.dice) return <DicePage />;
  if (path === paths.account) return <AccountPage />;
  if (path === paths.signIn) return <SignInPage />;
  if (path === paths.recover) return <RecoverPage />;
  if (path === paths.friends) return <FriendsPage />;
  if (path === paths.leaderboard) return <LeaderboardPage />;
  if (path === paths.watch) return <WatchPage />;
  if (path === paths.tournaments) return <TournamentsPage />;
  if (path === paths.newTournament) return <NewTournamentPage />;

  const [, section, key] = path.split("/");
  if (section === "studio") return <StudioPage id={key} />;
  if (section === "queue") return <QueuePage path={path} />;
  if (key && section === "g") return <GamePage id={key} />;
  if (key && section === "replay") return <ReplayPage id={key} />;
  if (key && section === "c") return <CodePage code={key} />;
  if (key && path === paths.projector(key)) return <ProjectorPage id={key} />;
  if (key && section === "t") return <TournamentPage idOrCode={key} />;
  if (key && section === "u") return <ProfilePage id={key} />;
  if (key && section === "friends") return <ConversationPage id={key} />;
  return <Notice title={commonText.noSuchPage}>{commonText.checkLink}</Notice>;
}

/** It must draw only on navigation: drawn again, it would notice `renamePage` and open the page afresh. */
export function Routes() {
  const path = usePath();
  return (
    <Suspense fallback={<Loading />}>
      <Page key={path} path={path} />
    </Suspense>
  );
}
