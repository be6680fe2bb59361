/** The review's moment that the board is showing, in words under it. */
import type { ComponentChildren } from "preact";
import type { Mistake, Swing } from "../../generated/jobs";
import { say, type Text, worded } from "../kit";
import type { BetterMove } from "../screen";
import "./moment-card.css";

export type ReviewMoment = Mistake | Swing;

export const isMistake = (moment: ReviewMoment): moment is Mistake => "better" in moment;

export function betterMoveOf(moment: ReviewMoment): BetterMove<unknown> | null {
  if (!isMistake(moment) || !moment.better[0]?.action) return null;
  const { action, label, label_data, share, why_data: reason } = moment.better[0];
  const win_chance = moment.win_chance + moment.cost;
  return { seat: moment.seat, option: { action, label, label_data, share, win_chance, reason } };
}

interface LinesProps {
  moment: ReviewMoment;
  /** The screen's `wording`. */
  wording?: string;
  withReasons?: boolean;
}

/** What happened, or what was played and what was better. */
export function MomentLines({ moment, wording, withReasons }: LinesProps) {
  if (!isMistake(moment)) return <span class="moment-line">{worded(moment.text_data, wording)}</span>;
  const line = (kind: string, head: string, action: { brief_data: Text; why_data: Text }) => (
    <span class={`moment-line ${kind}`}>
      <i>{head}</i>
      <span>
        <b>{worded(action.brief_data, wording)}</b>
        {withReasons && <small> {worded(action.why_data, wording)}</small>}
      </span>
    </span>
  );
  const [better] = moment.better;
  return (
    <>
      {line("played", say("page-review-played"), moment)}
      {better && line("better", say("page-review-better"), better)}
    </>
  );
}

export function MomentTitle({ moment }: { moment: ReviewMoment }) {
  return (
    <span class="moment-title">
      <small>{worded(moment.moment_data)}</small> <strong>{worded(moment.title_data)}</strong>
    </span>
  );
}

/** `children` are its buttons. */
export function MomentCard({ children, ...lines }: LinesProps & { children: ComponentChildren }) {
  return (
    <div class="moment-card">
      <MomentTitle moment={lines.moment} />
      <div class="moment-buttons">{children}</div>
      <MomentLines {...lines} withReasons />
    </div>
  );
}
