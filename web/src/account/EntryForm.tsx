import type { ComponentProps, ReactNode } from "react";
import "../styles/account.css";
import { Form } from "../ui/Form";
import { UsernameField } from "./fields";
import { GuestWarning } from "./GuestWarning";

interface Props extends Omit<ComponentProps<typeof Form>, "tone"> {
  title: string;
  footer: ReactNode;
}

/** A page on which someone proves that an account is theirs. Its children are the fields after the user name. */
export function EntryForm({ title, footer, children, ...form }: Props) {
  return (
    <div className="page account-page">
      <h1>{title}</h1>
      <section className="card">
        <GuestWarning />
        <Form tone="primary" {...form}>
          <UsernameField />
          {children}
        </Form>
        {footer}
      </section>
    </div>
  );
}
