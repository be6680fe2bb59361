/** The stage as a package's screen gets it. All that is named here is released: see docs/design/screens.md. */
import { render } from "preact";
// Only what our own games use already, since the rest of three.js would be added to every game's download.
import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  PlaneGeometry,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";
import { DIE_SIZE, discard, faceUp, makeDie, painted, plastic, rollDie, type Stage, StageView } from ".";

const three = {
  ...{ Box3, Group, Mesh, Quaternion, Vector3, BufferAttribute, BufferGeometry },
  ...{ BoxGeometry, CylinderGeometry, PlaneGeometry, SphereGeometry, TorusGeometry },
};

/** Fills `parent` with a stage, until `closed`. */
export function openStage(parent: HTMLElement, label: string, closed: AbortSignal) {
  const holder = parent.appendChild(document.createElement("div"));
  const opened: Stage[] = [];
  render(<StageView label={label} onStage={(stage) => opened.push(stage)} />, holder);
  closed.addEventListener("abort", () => render(null, holder));
  const [stage] = opened;
  if (!stage) throw new TypeError("The stage didn't open.");
  return { stage, three, DIE_SIZE, makeDie, faceUp, rollDie, plastic, painted, discard };
}

export type OpenStage = typeof openStage;
