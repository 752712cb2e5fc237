import { useId, useState, type ComponentProps, type FormEvent, type ReactNode } from "react";
import { classes } from "./classes";
import { ErrorLine } from "./Notice";
import { useAction } from "./useAction";

export function TextField({ label, hint, ...input }: { label: string; hint?: string } & ComponentProps<"input">) {
  const id = useId();
  const hintId = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} aria-describedby={hint && hintId} required {...input} />
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

interface Props {
  submitLabel: string;
  tone?: "primary" | "danger";
  /** Gets a reader of the fields by name. What it returns is shown as the news of success. */
  onSubmit: (field: (name: string) => string) => Promise<string | void>;
  children?: ReactNode;
}

/** A form that makes one request. Its fields keep their own values, which suits password managers. */
export function Form({ submitLabel, tone, onSubmit, children }: Props) {
  const { run, busy, error } = useAction();
  const [news, setNews] = useState("");

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form);
    run(async () => {
      setNews("");
      setNews((await onSubmit((name) => fields.get(name) as string)) ?? "");
      form.reset();
    });
  }

  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <ErrorLine error={error} />
      <button className={classes("button", tone && `button-${tone}`)} aria-disabled={busy}>
        {submitLabel}
      </button>
      <p className="news" role="status">
        {news}
      </p>
    </form>
  );
}
