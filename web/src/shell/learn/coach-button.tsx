import { useEffect, useState } from "preact/hooks";
import type { LabJob } from "../../generated/jobs";
import type { SeatInfo } from "../../generated/tables";
import { Job } from "../../lab/job";
import { Button, classes, Name, Problem, request, say, type Text, textOf, worded } from "../kit";
import { openCoach } from "./open";
import "./learn.css";

/** Reviews a finished table, then goes back to the costliest decisions. Players who share a device say whose. */
export function CoachButton({ tableId, seats, mine }: { tableId: string; seats: SeatInfo[]; mine: number[] }) {
  const [job, setJob] = useState<Job | null>(null);
  const [failure, setFailure] = useState<Text>("");
  const costliest = job?.state.value?.review?.costliest;
  const coached = mine.filter((seat) => costliest?.[seat]?.length);
  const isOpening = mine.length === 1 && coached.length === 1;
  const open = (seat: number) =>
    openCoach(tableId, costliest?.[seat] ?? []).catch((error) => setFailure(textOf(error)));
  useEffect(() => () => job?.drop(), [job]);
  useEffect(() => {
    if (isOpening) void open(coached[0] ?? 0);
  }, [isOpening]);

  const start = () => {
    setFailure("");
    setJob(new Job(request<LabJob>(`/api/tables/${tableId}/review`, {})));
  };
  const problem = failure || job?.problem.value;
  const isWorking = !problem && (job?.busy || isOpening);
  const isChoosing = !isOpening && coached.length > 0;
  const stage = isWorking ? "working" : isChoosing ? "whose" : costliest && !problem ? "nothing" : "about";
  return (
    <div class={classes("coach-offer", stage)}>
      <div class="row">
        {!isChoosing && (
          <Button icon="hint" disabled={stage !== "about"} onClick={start}>
            {say("page-learn-coach")}
          </Button>
        )}
        {isChoosing &&
          coached.map((seat) => (
            <Button key={seat} onClick={() => open(seat)}>
              <Name>{seats[seat]?.name ?? ""}</Name>
            </Button>
          ))}
      </div>
      <small class="soft" role="status">
        {say(`page-learn-coach-${stage}`)}
      </small>
      {isWorking && <progress value={job?.state.value?.fraction ?? 0} aria-label={say("page-learn-coach-working")} />}
      <Problem>{worded(problem ?? "")}</Problem>
    </div>
  );
}
