import { useState, type FormEvent } from "react";
import { homeText } from "../text/home";
import { ErrorLine } from "../ui/Notice";
import { navigate } from "../ui/router";
import { useAction } from "../ui/useAction";
import { pathOfCode } from "./codes";

export function CodeForm() {
  const [code, setCode] = useState("");
  const { run, busy, error } = useAction();

  function find(event: FormEvent) {
    event.preventDefault();
    run(async () => navigate(await pathOfCode(code)));
  }

  return (
    <>
      <form className="inline-form" onSubmit={find}>
        <label className="field">
          {homeText.codeLabel}
          <input
            className="code-input"
            value={code}
            onChange={(event) => setCode(event.target.value)}
            placeholder={homeText.codePlaceholder}
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            required
          />
        </label>
        <button className="button" aria-disabled={busy}>
          {homeText.join}
        </button>
      </form>
      <ErrorLine error={error} />
    </>
  );
}
