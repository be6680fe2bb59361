/** A game may have a map editor, in `games/GAME-ID/editor/editor.tsx`, with the catalogue `page-GAME-ID-editor`. */
import type { ComponentType } from "preact";
import type { GameInfo } from "../generated/tables";
import { DeadEnd, loadGame, say, useLoaded } from "./kit";
import { withWords } from "./with-words";

const EDITORS = import.meta.glob<ComponentType<{ game: GameInfo }>>("../games/*/editor/editor.tsx", {
  import: "default",
});

/** With no game, it is the first that has an editor. */
async function find(wanted: string) {
  const found = Object.entries(EDITORS).find(([file]) => !wanted || file.split("/")[2] === wanted);
  if (!found) throw new Error(say("page-common-not-found"));
  const id = found[0].split("/")[2] ?? "";
  const [game, Editor] = await Promise.all([loadGame(id), withWords(`page-${id}-editor`, found[1]())]);
  return <Editor game={game} />;
}

export default function MapEditorPage({ gameId }: { gameId: string }) {
  const { value, problem } = useLoaded(() => find(gameId), []);
  return problem ? <DeadEnd title={say("page-common-not-found-title")} problem={problem} /> : value;
}
