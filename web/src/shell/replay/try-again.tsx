import { useState } from "preact/hooks";
import { Button, messageOf, say, toast } from "../kit";
import { openCoach } from "../learn/open";
import type { ReplaySource } from "../page-props";

/** Goes back to these decisions of one seat. The coach needs the match to be on this server. */
export function TryAgain({ source, steps }: { source: ReplaySource; steps: number[] }) {
  const [opening, setOpening] = useState(false);
  if (!("tableId" in source) || !steps.length) return null;
  const open = () => {
    setOpening(true);
    openCoach(source.tableId, steps).catch((error) => {
      setOpening(false);
      toast(messageOf(error));
    });
  };
  return (
    <Button kind="primary" size="small" disabled={opening} onClick={open}>
      {say("page-review-try-again", { count: steps.length })}
    </Button>
  );
}
