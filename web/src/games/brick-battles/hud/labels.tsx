import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../../shell/kit";
import { Pin } from "../../../stage";
import type { FloatingText } from "../scene/animations/context";
import type { BattleScene } from "../scene/use-scene";
import { placeTags } from "./tag-layout";
import type { Tag } from "./tags";
import "./labels.css";

/** The gap between a tag and its piece, and the length of the pointer on one whose piece is out of the picture. */
const STEM = 7;

interface LabelsProps {
  scene: BattleScene;
  tags: Tag[];
  floating?: FloatingText & { id: number };
}

/** Moves each tag's element to a free place, with a stem that points at its piece. */
function layOut({ stage, camera, tagBoxes }: BattleScene, tags: Tag[], elements: HTMLElement[], sizes: DOMRect[]) {
  const shown = tags.flatMap((tag, index) => {
    const [element, size] = [elements[index], sizes[index]];
    const seen = camera.isClear(tag.at);
    const wanted = seen ? tag.edge !== "only" : tag.edge !== undefined;
    if (element) element.style.visibility = "hidden";
    if (!element || !size || !wanted) return [];
    const anchor = stage.rig.toScreen(tag.at);
    const box = {
      x: anchor.x,
      y: anchor.y - size.height / 2 - STEM,
      width: size.width,
      height: size.height,
      spare: seen && tag.spare,
    };
    return [{ id: tag.id, element, anchor, seen, box }];
  });
  const boxes = placeTags(
    shown.map(({ box }) => box),
    camera.freeArea(STEM),
  );
  tagBoxes.clear();
  shown.forEach(({ id, element, anchor, seen }, index) => {
    const box = boxes[index];
    if (!box) return;
    tagBoxes.set(id, box);
    element.style.visibility = "";
    const [dx, dy] = [anchor.x - box.x, anchor.y - box.y];
    element.style.left = `${(box.x - box.width / 2).toFixed(1)}px`;
    element.style.top = `${(box.y - box.height / 2).toFixed(1)}px`;
    element.style.setProperty("--stem", `${seen ? Math.hypot(dx, dy).toFixed(1) : box.height / 2 + STEM}px`);
    element.style.setProperty("--toward", `${Math.atan2(dy, dx).toFixed(3)}rad`);
  });
}

/** The tags and words over the field. */
export function Labels({ scene, tags, floating }: LabelsProps) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const elements = [...(layer.current?.querySelectorAll<HTMLElement>(".bb-tag") ?? [])];
    const sizes = elements.map((element) => element.getBoundingClientRect());
    const follow = () => layOut(scene, tags, elements, sizes);
    follow();
    return scene.stage.onFrame(follow);
  }, [scene, tags]);
  return (
    <div class="bb-labels" aria-hidden="true" ref={layer}>
      {tags.map(({ id, look, content }) => (
        <span key={id} class={classes("bb-tag", look)} data-piece={id}>
          {content}
        </span>
      ))}
      {floating && (
        <Pin key={floating.id} stage={scene.stage} at={floating.at} within={() => scene.camera.freeArea(STEM)}>
          <span class="bb-floating">{floating.text}</span>
        </Pin>
      )}
    </div>
  );
}
