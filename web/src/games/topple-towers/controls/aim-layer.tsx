import { useMemo } from "preact/hooks";
import { Prompt, say } from "../../../shell/kit";
import { Pin } from "../../../stage";
import { dieAt, startOf } from "../geometry";
import { Cone } from "./cone";
import { type DragContext, useDrag } from "./use-drag";
import "./aim-layer.css";

function AimPrompt({ slack, timed }: { slack: boolean; timed: boolean }) {
  if (slack) return <Prompt class="tt-how">{say("page-topple-towers-pull-back")}</Prompt>;
  return (
    <Prompt class="tt-how" title={say("page-topple-towers-drag")}>
      {timed ? say("page-topple-towers-let-go-in-time") : say("page-topple-towers-let-go")}
      <small>
        {say("page-topple-towers-slide")} <span class="tt-or-keys">{say("page-topple-towers-or-use-keys")}</span>
      </small>
    </Prompt>
  );
}

/** The cone, and while this player aims, the drag that steers it. */
export function AimLayer({ stage, view, aiming }: DragContext) {
  const pull = useDrag({ stage, view, aiming }).value;
  const aim = aiming.aim.value;
  const bomb = useMemo(() => aim && dieAt(startOf(view, aim)), [aim?.seat, aim?.side]);
  if (!aim || !bomb) return null;
  return (
    <>
      <Cone stage={stage} view={view} aim={aim} pull={pull} timed={aiming.timed} />
      {aiming.active && <AimPrompt slack={pull?.taut === false} timed={aiming.timed} />}
      {aiming.active && !pull && (
        <Pin stage={stage} at={bomb}>
          <div class="tt-grip" />
        </Pin>
      )}
    </>
  );
}
