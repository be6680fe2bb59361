/** The map editor. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { GameInfo } from "../../../generated/tables";
import {
  Brand,
  Button,
  DeadEnd,
  Loading,
  media,
  messageOf,
  remembered,
  say,
  toast,
  useLoaded,
  useTitle,
} from "../../../shell/kit";
import { lazy } from "../../../shell/lazy";
import type { Drawing, Fault, GameView } from "../types";
import { Actions } from "./actions";
import { isSameSize, type Paint, type Symmetry } from "./drawing";
import { Faults } from "./faults";
import { Grid, type Tool } from "./grid";
import { after, type History, keep, redone, storedHistory, undone, useHistory } from "./history";
import { fileIn } from "./link";
import { drawingIn, useReport } from "./reports";
import { Settings } from "./settings";
import { Paints, Tools } from "./tools";
import "./editor.css";

const Preview = lazy(() => import("./preview"), { quiet: true });
const FIRST_MAP = "skirmish";
const roomy = media("(min-width: 900px) and (min-height: 560px)");
const mirrors = {
  teams: remembered("map-editor.teams", true),
  turned: remembered("map-editor.turned", false),
  flanks: remembered("map-editor.flanks", false),
};

/** The map in the address, if it has one. It then leaves the address, so that a reload keeps later changes. */
async function linkedDrawing(): Promise<Drawing | undefined> {
  try {
    const file = await fileIn(location.hash);
    const drawing = file && (await drawingIn(file));
    history.replaceState(null, "", location.pathname);
    return drawing;
  } catch (error) {
    toast(messageOf(error));
    return undefined;
  }
}

/** A linked map is one more step, so that Undo brings back what was drawn before. */
async function firstHistory(): Promise<History> {
  const [linked, stored] = [await linkedDrawing(), storedHistory()];
  if (linked) return keep(after(stored, linked));
  const name = say("page-brick-battles-editor-first-name");
  return stored ?? after(undefined, { ...(await drawingIn(FIRST_MAP)), name });
}

function LoadedEditor({ game, first }: { game: GameInfo; first: History }) {
  const [steps, step] = useHistory(first);
  const [paint, setPaint] = useState<Paint>("water");
  const [tool, setTool] = useState<Tool>("pen");
  const [chosen, setChosen] = useState<Fault>();
  const [showsSettings, setShowsSettings] = useState(false);
  const [shows3d, setShows3d] = useState(false);
  const drawing = steps.now;
  const checked = useReport(drawing);
  const { report } = checked;
  const lastView = useRef<GameView>(null);
  lastView.current = report?.view ?? lastView.current;
  const view = lastView.current;
  const change = (next: Drawing) => step((before) => after(before, next));
  const symmetry = { teams: mirrors.teams.value, turned: mirrors.turned.value, flanks: mirrors.flanks.value };
  const setSymmetry = (next: Symmetry) => {
    for (const key of ["teams", "turned", "flanks"] as const) mirrors[key].value = next[key];
  };

  useEffect(() => {
    const listening = new AbortController();
    addEventListener("hashchange", () => linkedDrawing().then((linked) => linked && change(linked)), listening);
    const undoByKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      step(key === "y" || event.shiftKey ? redone : undone);
    };
    addEventListener("keydown", undoByKey, listening);
    return () => listening.abort();
  }, []);

  // Squares mean nothing once the field has another size.
  const fits = report?.drawing && isSameSize(report.drawing, drawing);
  const faults = fits ? report.faults : [];
  const chosenFault = faults.find((fault) => fault === chosen);
  const isIn3d = shows3d && !roomy.value;
  return (
    <main class="room map-editor">
      <header>
        <Brand />
        <h1>{say("page-brick-battles-editor-title")}</h1>
        <input
          aria-label={say("page-brick-battles-editor-name")}
          placeholder={say("page-brick-battles-editor-name")}
          maxLength={report?.limits.name}
          value={drawing.name}
          onInput={(event) => change({ ...drawing, name: event.currentTarget.value })}
        />
        <Button
          icon="sliders"
          aria-label={say("page-brick-battles-editor-settings")}
          onClick={() => setShowsSettings(true)}
        >
          <span class="map-roomy">{say("page-brick-battles-editor-settings")}</span>
        </Button>
        {!roomy.value && (
          <Button icon="eye" aria-pressed={shows3d} onClick={() => setShows3d(!shows3d)}>
            {say("page-brick-battles-editor-3d")}
          </Button>
        )}
      </header>
      <Paints
        paint={paint}
        onChange={(next) => {
          setPaint(next);
          setShows3d(false);
          if (tool === "slide") setTool("pen");
        }}
      />
      <Tools
        tool={tool}
        symmetry={symmetry}
        onTool={(next) => {
          setTool(next);
          setShows3d(false);
        }}
        onSymmetry={setSymmetry}
        steps={{
          undo: steps.past.length ? () => step(undone) : undefined,
          redo: steps.future.length ? () => step(redone) : undefined,
        }}
      />
      <Grid
        {...{ drawing, paint, tool, symmetry, faults, chosenFault }}
        plates={fits ? (report.view?.field.camps.flatMap((camp) => camp.plates) ?? []) : []}
        onChange={change}
      />
      {(roomy.value || isIn3d) && (
        <div class="map-preview">
          {view ? (
            <Preview view={view} isOutdated={view !== report?.view} lit={chosenFault?.squares ?? []} />
          ) : (
            report && <p class="map-outdated">{say("page-brick-battles-editor-outdated")}</p>
          )}
        </div>
      )}
      <Faults checked={checked} paint={paint} chosen={chosenFault} onChoose={setChosen} />
      <Actions game={game} drawing={drawing} report={checked.isCurrent ? report : undefined} />
      {showsSettings && report && (
        <Settings
          drawing={drawing}
          limits={report.limits}
          symmetry={symmetry}
          onChange={change}
          onSymmetry={setSymmetry}
          onClose={() => setShowsSettings(false)}
        />
      )}
    </main>
  );
}

export default function Editor({ game }: { game: GameInfo }) {
  const title = say("page-brick-battles-editor-title");
  const { value: first, problem } = useLoaded(firstHistory, []);
  useTitle(title);
  if (problem) return <DeadEnd title={title} problem={problem} />;
  if (first) return <LoadedEditor game={game} first={first} />;
  return (
    <main class="room centred">
      <Loading>{say("page-common-loading")}</Loading>
    </main>
  );
}
