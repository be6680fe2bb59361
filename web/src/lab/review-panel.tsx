import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LabJob, Review } from "../generated/jobs";
import { Button, Name, Problem, request, SideMark } from "../shell/kit";
import type { ReplaySource, ReviewPanelProps } from "../shell/slots";
import { titleFromId } from "../shell/words";
import { ChanceChart } from "./chance-chart";
import { Job } from "./job";
import { JobProgress } from "./job-progress";
import "./review.css";

const MOST_MISTAKES = 5;
const MOST_SWINGS = 3;

/** The panel comes and goes, but a match is reviewed once. */
const jobs = new WeakMap<ReplaySource, Job>();

function start(source: ReplaySource): Job {
  const job = new Job(
    "tableId" in source
      ? request<LabJob>(`/api/tables/${source.tableId}/review`, {})
      : request<LabJob>("/api/lab/reviews", source.record),
  );
  jobs.set(source, job);
  return job;
}

function points(change: number, exact: boolean): string {
  const size = Math.abs(100 * change);
  const text = size.toFixed(size < 10 ? 1 : 0);
  return `${exact ? "" : "≈ "}${Number(text) === 0 ? "0" : (change < 0 ? "−" : "+") + text}`;
}

interface MomentProps {
  mark: ComponentChildren;
  title: ComponentChildren;
  size: string;
  current: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Moment({ mark, title, size, current, onClick, children }: MomentProps) {
  return (
    <li>
      <button type="button" class="review-moment" aria-current={current} onClick={onClick}>
        {mark}
        <strong>{title}</strong>
        <b>
          {size}
          <span class="sr-only"> points</span>
        </b>
        {children}
      </button>
    </li>
  );
}

function Account({ review }: { review: Review }) {
  const { account, sides } = review;
  const side = review.winner === 1 ? 1 : 0;
  const sign = side ? -1 : 1;
  const rows: [string, number][] = [
    ["The opening position", sign * account.opening],
    ["Luck since then", sign * account.luck],
    ["Their own mistakes", -account.given_away[side]],
    ["The opponent's mistakes", account.given_away[side ? 0 : 1]],
  ];
  if (!account.exact) rows.push(["Drift in the estimate", sign * account.unexplained]);
  return (
    <section>
      <h3>Luck and skill</h3>
      <p class="soft">
        Points of win chance for <Name>{sides[side]}</Name>, from an even start.
      </p>
      <dl class="review-account">
        {rows.map(([label, change]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{points(change, account.exact)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Findings({ review, game, step, seek }: ReviewPanelProps & { review: Review }) {
  const [mistakes, swings] = [review.mistakes.slice(0, MOST_MISTAKES), review.swings.slice(0, MOST_SWINGS)];
  const title = (turn: number, who = "") => (
    <>
      {titleFromId(game.turn_name)} {turn} · <Name>{who}</Name>
    </>
  );
  return (
    <div class="review">
      <ChanceChart review={review} flags={mistakes.map((one) => one.step - 1)} step={step} seek={seek} />
      <p class="review-verdict" role="status">
        {review.verdict.join(" ")}
      </p>
      <section>
        <h3>Costliest decisions</h3>
        {mistakes.some((one) => one.better.length > 1) && (
          <p class="soft">Where it pays to be unpredictable, the percentages say how often to make each play.</p>
        )}
        {!mistakes.length && <p class="soft">None was found to cost even half a point of win chance.</p>}
        <ol>
          {mistakes.map((one, place) => (
            <Moment
              key={one.step}
              mark={<span class="review-flag">{place + 1}</span>}
              title={title(one.turn, review.players[one.seat])}
              size={points(-one.cost, one.exact)}
              current={step === one.step - 1}
              onClick={() => seek(one.step - 1)}
            >
              <span class="review-line">
                <i>Played</i> {one.played}
              </span>
              {one.better.map(({ label, share }, rank) => (
                <span key={label} class="review-line">
                  <i>{rank ? "or" : "Better"}</i> {label}
                  {share < 0.99 && <small>{Math.round(100 * share)}%</small>}
                </span>
              ))}
            </Moment>
          ))}
        </ol>
      </section>
      {swings.length > 0 && (
        <section>
          <h3>Luckiest moments</h3>
          <ol>
            {swings.map((one) => (
              <Moment
                key={one.step}
                mark={<SideMark side={one.side} />}
                title={title(one.turn, review.sides[one.side ? 1 : 0])}
                size={points(one.size, one.exact)}
                current={step === one.step}
                onClick={() => seek(one.step)}
              >
                <span class="review-line">{one.text}</span>
              </Moment>
            ))}
          </ol>
        </section>
      )}
      <Account review={review} />
      <p class="soft review-method">{review.method}</p>
    </div>
  );
}

export default function ReviewPanel(props: ReviewPanelProps) {
  const [job, setJob] = useState(() => jobs.get(props.source) ?? start(props.source));
  const review = job.state.value?.review;
  if (review) return <Findings {...props} review={review} />;
  if (job.busy) return <JobProgress job={job} label="Review" />;
  return (
    <div class="review">
      <Problem>{job.problem.value}</Problem>
      <Button icon="again" onClick={() => setJob(start(props.source))}>
        Review this match
      </Button>
    </div>
  );
}
