import logo from "./art/logo.svg";
import { CodePage } from "./pages/CodePage";
import { DicePage } from "./pages/DicePage";
import { GamePage } from "./pages/GamePage";
import { HomePage } from "./pages/HomePage";
import { NewRoomPage } from "./pages/NewRoomPage";
import { ReplayPage } from "./pages/ReplayPage";
import { SessionProvider } from "./session/session";
import { commonText } from "./text/common";
import { Notice } from "./ui/Notice";
import { Link, paths, usePath } from "./ui/router";

function Page({ path }: { path: string }) {
  if (path === paths.home) return <HomePage />;
  if (path === paths.newRoom) return <NewRoomPage />;
  if (path === paths.dice) return <DicePage />;

  const [, section, key] = path.split("/");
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
        <Link href={paths.dice}>{commonText.diceLink}</Link>
      </header>
      <main>
        <SessionProvider>
          <Page key={path} path={path} />
        </SessionProvider>
      </main>
    </>
  );
}
