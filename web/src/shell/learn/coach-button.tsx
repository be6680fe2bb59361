import { useEffect, useState } from "preact/hooks";
import type { LabJob } from "../../generated/jobs";
import { Job } from "../../lab/job";
import { Button, Problem, request, say, type Text, textOf, worded } from "../kit";
import { openCoach } from "./open";
import "./learn.css";

/** Reviews a finished table, and then goes back to the seat's costliest decisions. `name` tells seats apart. */
export function CoachButton({ tableId, seat, name }: { tableId: string; seat: number; name?: string }) {
  const [job, setJob] = useState<Job | null>(null);
  const [failure, setFailure] = useState<Text>("");
  const steps = job?.state.value?.review?.costliest[seat];
  useEffect(() => () => job?.drop(), [job]);
  useEffect(() => {
    if (steps?.length) openCoach(tableId, steps).catch((error) => setFailure(textOf(error)));
  }, [steps]);

  const start = () => {
    setFailure("");
    setJob(new Job(request<LabJob>(`/api/tables/${tableId}/review`, {})));
  };
  const problem = failure || job?.problem.value;
  const isWorking = !problem && (job?.busy || Boolean(steps?.length));
  const percent = Math.round(100 * (job?.state.value?.fraction ?? 0));
  return (
    <div class="coach-offer">
      <Button icon="hint" disabled={isWorking || steps?.length === 0} onClick={start}>
        {name ? say("page-learn-coach-for", { name }) : say("page-learn-coach")}
      </Button>
      <small class="soft" role="status">
        {isWorking
          ? say("page-learn-coach-working")
          : say(steps?.length === 0 ? "page-learn-coach-nothing" : "page-learn-coach-about")}
      </small>
      {isWorking && <progress max={100} value={percent} aria-label={say("page-learn-coach-working")} />}
      <Problem>{worded(problem ?? "")}</Problem>
    </div>
  );
}
