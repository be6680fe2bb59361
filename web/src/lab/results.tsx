import { useEffect, useRef } from "preact/hooks";
import type { DrawnPanel, DrawnReport } from "../generated/jobs";
import { classes, Icon } from "../shell/kit";
import { jobPath } from "./job";
import { PlayRules } from "./play-rules";
import "../../../src/tumbledown/lab/report/templates/sheet.css";

const MARKS = { problem: "! ", note: "", fine: "✓ " };

function filesOf({ study = "playtest", recommended }: DrawnReport): Record<string, string> {
  const rows = ["playtest", "minutes"].includes(study) && { "games.csv": "CSV" };
  return {
    ...(recommended && { "rules.toml": "Rule file" }),
    "report.html": "Report",
    ...rows,
    "results.json": "JSON",
  };
}

function Numbers({ card }: { card: DrawnPanel }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
    <section class="lab-table" aria-label={card.title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {card.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {card.rows.map(([label, ...cells], place) => (
            <tr key={label} class={classes(card.marked.includes(place) && "lab-marked")}>
              <th scope="row">{label}</th>
              {cells.map((cell, column) => (
                <td key={card.columns[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cards({ cards }: { cards: DrawnPanel[] }) {
  return (
    <div class="lab-cards">
      {cards.map((card) => (
        <article
          key={card.title}
          class={classes("lab-card", !card.chart && (card.columns.length > 3 || cards.length === 1) && "lab-wide")}
        >
          <h4>{card.title}</h4>
          {card.note && <p>{card.note}</p>}
          {card.chart ? (
            <>
              <img src={card.chart} alt="A chart of the numbers below." />
              <details>
                <summary>The numbers</summary>
                <Numbers card={card} />
              </details>
            </>
          ) : (
            <Numbers card={card} />
          )}
        </article>
      ))}
    </div>
  );
}

export function Results({ id, sheet }: { id: string; sheet: DrawnReport }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [id]);
  return (
    <div class="lab-sheet">
      <header class="lab-head">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {sheet.title}
          </h2>
          <p class="lab-subtitle">{sheet.subtitle}</p>
        </div>
        <div class="row">
          {Object.entries(filesOf(sheet)).map(([name, label]) => (
            <a key={name} class="button small" href={`${jobPath(id)}/${name}`} download>
              <Icon name="download" /> {label}
            </a>
          ))}
        </div>
      </header>
      <div class="lab-answer">
        {sheet.answer?.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {sheet.recommended && <PlayRules chosen={sheet.recommended} />}
      </div>
      {sheet.notice && <p class="lab-notice">{sheet.notice}</p>}
      {sheet.tiles.length > 0 && (
        <dl class="lab-tiles">
          {sheet.tiles.map(({ label, value, note }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class="lab-value">{value}</dd>
              <dd>{note}</dd>
            </div>
          ))}
        </dl>
      )}
      {sheet.remarks.length > 0 && (
        <section>
          <h3>Findings</h3>
          <ul class="lab-findings">
            {sheet.remarks.map(({ level, about, text, badge }) => (
              <li key={about + text}>
                <span class={`lab-level lab-${level}`}>{MARKS[level] + (badge || level)}</span>
                <span>
                  {about && <b>{about}</b>} {text}
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {sheet.chapters.map(({ title, cards, detail }) =>
        detail ? (
          <details key={title} class="lab-variant">
            <summary>All about {title}</summary>
            <Cards cards={cards} />
          </details>
        ) : (
          <section key={title}>
            <h3>{title || "The evidence"}</h3>
            <Cards cards={cards} />
          </section>
        ),
      )}
      <div class="lab-repeat">
        <p>Ranges and whiskers are 95% confidence intervals. To get these results again:</p>
        <code>{sheet.command}</code>
      </div>
    </div>
  );
}
