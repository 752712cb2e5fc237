import { Alerts } from "./lobby/Alerts";
import { LobbyProvider } from "./lobby/lobby";
import { SessionProvider } from "./session/session";
import { CurrentPage } from "./site/CurrentPage";
import { ForOneUser } from "./site/ForOneUser";
import { Main } from "./site/Main";
import { Masthead } from "./site/Masthead";
import { UnlessBanned } from "./site/UnlessBanned";
import { UnlessBroken } from "./site/UnlessBroken";
import { UnlessUnreached } from "./site/UnlessUnreached";

export function App() {
  return (
    <SessionProvider>
      <LobbyProvider>
        <Masthead />
        <Alerts />
        <Main>
          <UnlessBroken>
            <UnlessBanned>
              <UnlessUnreached>
                <ForOneUser>
                  <CurrentPage />
                </ForOneUser>
              </UnlessUnreached>
            </UnlessBanned>
          </UnlessBroken>
        </Main>
      </LobbyProvider>
    </SessionProvider>
  );
}
