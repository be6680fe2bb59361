import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { LabJob, Review } from "../generated/jobs";
import { percent } from "../shell/advice";
import {
  Button,
  LOCALE,
  Name,
  Problem,
  request,
  SideMark,
  say,
  sayWithElements,
  type Text,
  turnTitle,
  worded,
} from "../shell/kit";
import type { ReplaySource, ReviewPanelProps } from "../shell/page-props";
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
  const digits = size < 10 ? 1 : 0;
  const text = size.toLocaleString(LOCALE, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return `${exact ? "" : "≈ "}${size < 0.05 ? "0" : (change < 0 ? "−" : "+") + text}`;
}

interface StepButtonProps {
  mark: ComponentChildren;
  title: ComponentChildren;
  size: string;
  current: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function StepButton({ mark, title, size, current, onClick, children }: StepButtonProps) {
  return (
    <li>
      <button type="button" class="review-moment" aria-current={current} onClick={onClick}>
        {mark}
        <strong>{title}</strong>
        <b>
          {size}
          <span class="sr-only"> {say("page-review-points")}</span>
        </b>
        {children}
      </button>
    </li>
  );
}

function Account({ review }: { review: Review }) {
  const { account, sides_data: sides } = review;
  const side = review.winner === 1 ? 1 : 0;
  const sign = side ? -1 : 1;
  const mistakes = (label: string, of: 0 | 1): [string, number][] => {
    const bots = review.stand_ins.filter(({ seat }) => seat % 2 === of);
    const names = review.players_data.filter((_, seat) => seat % 2 === of);
    const worth = of === side ? -1 : 1;
    const byPeople = bots.reduce((rest, bot) => rest - bot.given_away, account.given_away[of]);
    return [
      [bots.length ? say("page-review-mistakes-by", { names }) : label, worth * byPeople],
      ...bots.map((bot): [string, number] => [
        say("page-review-mistakes-by", { names: [bot.name_data] }),
        worth * bot.given_away,
      ]),
    ];
  };
  const rows: [string, number][] = [
    [say("page-review-opening"), sign * account.opening],
    [say("page-review-luck"), sign * account.luck],
    ...mistakes(say("page-review-own-mistakes"), side),
    ...mistakes(say("page-review-opponent-mistakes"), side ? 0 : 1),
  ];
  if (!account.exact) rows.push([say("page-review-drift"), sign * account.unexplained]);
  return (
    <section>
      <h3>{say("page-review-account")}</h3>
      <p class="soft">{sayWithElements("page-review-account-about", { name: <Name>{worded(sides[side])}</Name> })}</p>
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
  const title = (turn: number, who: Text = "") => (
    <>
      {turnTitle(game, turn)} · <Name>{worded(who)}</Name>
    </>
  );
  return (
    <div class="review">
      <ChanceChart review={review} flags={mistakes.map((one) => one.step - 1)} step={step} seek={seek} />
      <p class="review-verdict" role="status">
        {say("page-review-verdict", { sentences: review.verdict_data })}
      </p>
      <section>
        <h3>{say("page-review-mistakes")}</h3>
        {mistakes.some((one) => one.better.length > 1) && <p class="soft">{say("page-review-mistakes-mixed")}</p>}
        {!mistakes.length && <p class="soft">{say("page-review-mistakes-none")}</p>}
        <ol>
          {mistakes.map((one, place) => (
            <StepButton
              key={one.step}
              mark={<span class="review-flag">{place + 1}</span>}
              title={title(one.turn, one.player_data)}
              size={points(-one.cost, one.exact)}
              current={step === one.step - 1}
              onClick={() => seek(one.step - 1)}
            >
              <span class="review-line">
                <i>{say("page-review-played")}</i> {worded(one.played_data)}
              </span>
              {one.better.map(({ label_data, share }, rank) => (
                <span key={rank} class="review-line">
                  <i>{rank ? say("page-review-or") : say("page-review-better")}</i> {worded(label_data)}
                  {share < 0.99 && <small>{percent(share)}</small>}
                </span>
              ))}
            </StepButton>
          ))}
        </ol>
      </section>
      {swings.length > 0 && (
        <section>
          <h3>{say("page-review-swings")}</h3>
          <ol>
            {swings.map((one) => (
              <StepButton
                key={one.step}
                mark={<SideMark side={one.side} />}
                title={title(one.turn, review.sides_data[one.side ? 1 : 0])}
                size={points(one.size, one.exact)}
                current={step === one.step}
                onClick={() => seek(one.step)}
              >
                <span class="review-line">{worded(one.text_data)}</span>
              </StepButton>
            ))}
          </ol>
        </section>
      )}
      <Account review={review} />
      <p class="soft review-method">{worded(review.method_data)}</p>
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
