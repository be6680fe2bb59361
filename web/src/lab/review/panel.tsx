import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LabJob, Review } from "../../generated/jobs";
import { Button, Name, NO_TIMEOUT, Problem, request, say, sayWithElements, worded } from "../../shell/kit";
import type { ReviewPanelProps, ReviewSource } from "../../shell/page-props";
import { isMistake, MomentLines, MomentTitle, type ReviewMoment } from "../../shell/replay/moment-card";
import { TryAgain } from "../../shell/replay/try-again";
import { Job } from "../job";
import { JobProgress } from "../job-progress";
import { ChanceChart } from "./chance-chart";
import { ReviewNumbers } from "./numbers";
import "./review.css";

/** The panel comes and goes, but a match is reviewed once. */
const jobs = new WeakMap<ReviewSource, Job>();

function start(source: ReviewSource): Job {
  const job = new Job(
    "tableId" in source
      ? request<LabJob>(`/api/tables/${source.tableId}/review`, {})
      : request<LabJob>("/api/lab/reviews", source.record, NO_TIMEOUT),
  );
  jobs.set(source, job);
  return job;
}

type FindingsProps = ReviewPanelProps & { review: Review };

function MomentButton(props: FindingsProps & { moment: ReviewMoment; children?: ComponentChildren }) {
  const { moment, chosen, choose, wording, children } = props;
  return (
    <li>
      <button type="button" class="review-moment" aria-current={moment === chosen} onClick={() => choose(moment)}>
        {children}
        <MomentTitle moment={moment} />
        <MomentLines moment={moment} wording={wording} />
      </button>
    </li>
  );
}

function Costliest(props: FindingsProps & { seat: number }) {
  const { review, seat } = props;
  const steps = review.costliest[seat] ?? [];
  const name = <Name>{worded(review.players_data[seat] ?? "")}</Name>;
  return (
    <section class="review-costliest">
      <h3>{sayWithElements("page-review-costliest", { name })}</h3>
      {!steps.length && <p class="soft">{say("page-review-costliest-none")}</p>}
      <ol>
        {review.mistakes
          .filter((one) => steps.includes(one.step))
          .map((one) => (
            <MomentButton key={one.step} {...props} moment={one} />
          ))}
      </ol>
      <TryAgain source={props.source} steps={steps} />
    </section>
  );
}

function Findings(props: FindingsProps) {
  const { review, replay, step, seek } = props;
  const turningPoints = review.turning_points.flatMap((point): ReviewMoment[] =>
    (point.cause === "luck" ? review.swings : review.mistakes).filter((one) => one.step === point.step),
  );
  const isBot = (seat: number) => Number(Boolean(replay.seats[seat]?.bot && !replay.seats[seat].stand_in));
  const peopleFirst = [...review.players.keys()].sort((a, b) => isBot(a) - isBot(b));
  const flags = turningPoints.map((one) => (isMistake(one) ? one.step - 1 : one.step));
  return (
    <div class="review">
      <p class="review-verdict" role="status">
        {say("page-review-verdict", { sentences: review.verdict_data })}
      </p>
      <ChanceChart review={review} flags={flags} step={step} seek={seek} />
      {turningPoints.length > 0 && (
        <section>
          <h3>{say("page-review-turning-points")}</h3>
          <p class="soft">{say("page-review-choose")}</p>
          <ol>
            {turningPoints.map((one, place) => (
              <MomentButton key={place} {...props} moment={one}>
                <span class="review-flag">{place + 1}</span>
              </MomentButton>
            ))}
          </ol>
        </section>
      )}
      {peopleFirst.map((seat) => (
        <Costliest key={seat} {...props} seat={seat} />
      ))}
      <ReviewNumbers review={review} />
    </div>
  );
}

export default function ReviewPanel(props: ReviewPanelProps) {
  const [job, setJob] = useState(() => jobs.get(props.source) ?? start(props.source));
  const review = job.state.value?.review;
  if (review) return <Findings {...props} review={review} />;
  if (job.busy) return <JobProgress job={job} label={say("page-review-title")} />;
  return (
    <div class="review">
      <Problem>{worded(job.problem.value)}</Problem>
      <Button icon="again" onClick={() => setJob(start(props.source))}>
        {say("page-review-start")}
      </Button>
    </div>
  );
}
