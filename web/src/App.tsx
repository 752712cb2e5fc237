import { lazy, Suspense } from "react";
import logo from "./art/logo.svg";
import { CodePage } from "./pages/CodePage";
import { DicePage } from "./pages/DicePage";
import { GamePage } from "./pages/GamePage";
import { HomePage } from "./pages/HomePage";
import { NewRoomPage } from "./pages/NewRoomPage";
import { ReplayPage } from "./pages/ReplayPage";
import { SessionProvider } from "./session/session";
import { commonText } from "./text/common";
import { Loading, Notice } from "./ui/Notice";
import { Link, paths, usePath } from "./ui/router";

function StudioMissing() {
  return (
    <Notice title={commonText.studioMissing}>
      <button className="button" onClick={() => location.reload()}>
        {commonText.retry}
      </button>
    </Notice>
  );
}

// Most visitors only play, so the studio's code is fetched when it is first opened.
const StudioPage = lazy(() =>
  import("./pages/StudioPage").then(
    (module) => ({ default: module.StudioPage }),
    () => ({ default: StudioMissing }),
  ),
);

function Page({ path }: { path: string }) {
  if (path === paths.home) return <HomePage />;
  if (path === paths.newRoom) return <NewRoomPage />;
  if (path === paths.dice) return <DicePage />;

  const [, section, key] = path.split("/");
  if (section === "studio") return <StudioPage id={key} />;
  if (key && section === "g") return <GamePage id={key} />;
  if (key && section === "replay") return <ReplayPage id={key} />;
  if (key && section === "c") return <CodePage code={key} />;
  return <Notice title={commonText.noSuchPage}>{commonText.checkLink}</Notice>;
}

export function App() {
  const path = usePath();
  return (
    <>
      <header className="masthead">
        <Link className="brand" href={paths.home}>
          <img src={logo} alt="" width="32" height="32" />
          {commonText.product}
        </Link>
        <nav>
          <Link href={paths.studio}>{commonText.studioLink}</Link>
          <Link href={paths.dice}>{commonText.diceLink}</Link>
        </nav>
      </header>
      <main>
        <SessionProvider>
          <Suspense fallback={<Loading />}>
            <Page key={path} path={path} />
          </Suspense>
        </SessionProvider>
      </main>
    </>
  );
}
