import { useState } from "preact/hooks";
import type { GameInfo } from "../../generated/tables";
import { Button, Icon, say, useLoaded, worded } from "../kit";
import { myTables } from "../my-tables";
import { ofKind } from "./choosing";
import { learned, noteOffered } from "./learned";
import { loadScenarios } from "./open";
import { ScenarioLink } from "./scenario-link";
import "./learn.css";

/** The game's first lesson, until this browser has skipped it or played the game. */
export function LessonOffer({ game }: { game: GameInfo }) {
  const [isNew, setNew] = useState(
    () => !learned().offered.includes(game.id) && !myTables().some((table) => table.game === game.id),
  );
  const [lesson] = ofKind(useLoaded(loadScenarios, []).value ?? [], game.id, "lesson");
  if (!isNew || !lesson) return null;
  const skip = (event: Event) => {
    (event.currentTarget as HTMLElement).closest("dialog")?.querySelector<HTMLElement>("footer .primary")?.focus();
    noteOffered(game.id);
    setNew(false);
  };
  return (
    <section class="lesson-offer" aria-labelledby="lesson-offer">
      <h3 id="lesson-offer">{say("page-learn-offer", { game: game.title })}</h3>
      <p class="soft">{worded(lesson.about_data) || say("page-learn-offer-about")}</p>
      <div class="row">
        <ScenarioLink scenario={lesson} class="button primary">
          <Icon name="hint" /> {say("page-learn-take-lesson")}
        </ScenarioLink>
        <Button kind="quiet" onClick={skip}>
          {say("page-learn-skip")}
        </Button>
      </div>
    </section>
  );
}
