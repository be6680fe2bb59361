import { useEffect, useRef } from "preact/hooks";
import { Button, message, say, worded } from "../shell/kit";
import type { Job } from "./job";
import "./job-progress.css";

export function JobProgress({ job, label }: { job: Job; label: string }) {
  const [state, stopping] = [job.state.value, job.stopping.value];
  const box = useRef<HTMLDivElement>(null);
  // In the lab it is below a long form.
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={box} class="lab-progress">
      <p>{stopping ? say("page-review-stopping") : worded(state?.doing_data || message("page-review-starting"))}</p>
      <progress aria-label={label} value={state?.fraction ?? 0} />
      <Button size="small" icon="close" disabled={stopping} onClick={() => job.stop()}>
        {say("page-review-stop")}
      </Button>
    </div>
  );
}
