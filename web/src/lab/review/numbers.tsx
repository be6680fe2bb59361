/** A review's figures, behind a fold. */
import type { Mistake, Review } from "../../generated/jobs";
import { percent } from "../../shell/advice";
import { LOCALE, message, Name, say, sayWithElements, worded } from "../../shell/kit";

const MOST_MISTAKES = 5;

function points(change: number, exact: boolean): string {
  const size = Math.abs(100 * change);
  const digits = size < 10 ? 1 : 0;
  const text = size.toLocaleString(LOCALE, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  return `${exact ? "" : "≈ "}${size < 0.05 ? "0" : (change < 0 ? "−" : "+") + text}`;
}

function Account({ review, side }: { review: Review; side: 0 | 1 }) {
  const { account } = review;
  const sign = side ? -1 : 1;
  const mistakes = (of: 0 | 1): [string, number][] => {
    const bots = review.stand_ins.filter(({ seat }) => seat % 2 === of);
    const names = review.players_data.filter((_, seat) => seat % 2 === of);
    const worth = of === side ? -1 : 1;
    const byPeople = bots.reduce((rest, bot) => rest - bot.given_away, account.given_away[of]);
    return [
      [say("page-review-mistakes-by", { names }), worth * byPeople],
      ...bots.map((bot): [string, number] => [
        say("page-review-mistakes-by", { names: [bot.name_data] }),
        worth * bot.given_away,
      ]),
    ];
  };
  const rows: [string, number][] = [
    [say("page-review-opening"), sign * account.opening],
    [say("page-review-luck"), sign * account.luck],
    ...mistakes(side),
    ...mistakes(side ? 0 : 1),
  ];
  if (!account.exact) rows.push([say("page-review-unexplained"), sign * account.unexplained]);
  return (
    <dl class="review-account">
      {rows.map(([label, change]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{points(change, account.exact)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Cost({ mistake }: { mistake: Mistake }) {
  const { moment_data: moment, player_data: name, better } = mistake;
  const plays = better.map(({ brief_data, share }) =>
    message("page-review-mix-play", { play: brief_data, share: percent(share) }),
  );
  return (
    <div>
      <dt>
        {say("page-review-cost-of", { moment, name })}
        {plays.length > 1 && <small>{say("page-review-mix", { plays })}</small>}
      </dt>
      <dd>{points(-mistake.cost, mistake.exact)}</dd>
    </div>
  );
}

export function ReviewNumbers({ review }: { review: Review }) {
  const side = review.winner === 1 ? 1 : 0;
  const name = <Name>{worded(review.sides_data[side])}</Name>;
  return (
    <details class="review-numbers">
      <summary>{say("page-review-numbers")}</summary>
      <p class="soft">{sayWithElements("page-review-account-about", { name })}</p>
      <Account review={review} side={side} />
      {review.mistakes.length > 0 && <p class="soft">{say("page-review-costs")}</p>}
      <dl>
        {review.mistakes.slice(0, MOST_MISTAKES).map((one) => (
          <Cost key={one.step} mistake={one} />
        ))}
      </dl>
      <p class="soft review-method">{worded(review.method_data)}</p>
    </details>
  );
}
