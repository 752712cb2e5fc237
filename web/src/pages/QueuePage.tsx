import { useMemo } from "react";
import { QueueCard } from "../queue/QueueCard";
import { wishAt } from "../queue/wish";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { commonText } from "../text/common";
import { queueText } from "../text/queue";
import { Form } from "../ui/Form";
import { Notice } from "../ui/Notice";
import { paths } from "../ui/router";

export function QueuePage({ wish: written }: { wish: string }) {
  const { user, signIn } = useSession();
  const wish = useMemo(() => wishAt(paths.queue(written)), [written]);
  if (!wish) return <Notice title={commonText.noSuchPage}>{commonText.checkLink}</Notice>;
  if (user) return <QueueCard key={user.id} wish={wish} />;
  return (
    <Notice title={queueText.wish(wish)}>
      <Form submitLabel={queueText.find} tone="primary" onSubmit={signIn}>
        <NameField />
      </Form>
    </Notice>
  );
}
