import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, say } from "../../../shell/kit";
import { PAINTS, type Paint, type Symmetry } from "./drawing";
import type { Tool } from "./grid";
import { drawSquare } from "./picture";

const SWATCH_PIXELS = 84;
const ICONS = {
  pen: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  box: "M4 6h16v12H4z",
  slide: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  teams: "M3 12h2M8 12h2M14 12h2M19 12h2M7 8h10l-5-5zM7 16h10l-5 5z",
  flanks: "M12 3v2M12 8v2M12 14v2M12 19v2M8 7v10l-5-5zM16 7v10l5-5z",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14",
};

interface TileProps {
  label: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

function Tile({ label, pressed, disabled, onClick, children }: TileProps) {
  return (
    <button type="button" class="map-tile" aria-pressed={pressed} aria-disabled={disabled} onClick={onClick}>
      {children}
      <span>{label}</span>
    </button>
  );
}

function Swatch({ paint }: { paint: Paint }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.scale(SWATCH_PIXELS, SWATCH_PIXELS);
    if (pen) drawSquare(pen, paint, 0);
  }, []);
  return <canvas ref={canvas} width={SWATCH_PIXELS} height={SWATCH_PIXELS} />;
}

export function Paints({ paint, onChange }: { paint: Paint; onChange(paint: Paint): void }) {
  return (
    <fieldset class="map-paints" aria-label={say("page-brick-battles-editor-paints")}>
      {(Object.keys(PAINTS) as Paint[]).map((each) => (
        <Tile
          key={each}
          label={say(`page-brick-battles-editor-paint-${each}`)}
          pressed={each === paint}
          onClick={() => onChange(each)}
        >
          <Swatch paint={each} />
        </Tile>
      ))}
    </fieldset>
  );
}

interface ToolsProps {
  tool: Tool;
  symmetry: Symmetry;
  onTool(tool: Tool): void;
  onSymmetry(symmetry: Symmetry): void;
  /** Each is missing while there is no such step. */
  steps: { undo?(): void; redo?(): void };
}

export function Tools({ tool, symmetry, onTool, onSymmetry, steps }: ToolsProps) {
  const tile = (name: keyof typeof ICONS, props: Omit<TileProps, "label" | "children">) => (
    <Tile key={name} label={say(`page-brick-battles-editor-tool-${name}`)} {...props}>
      <Icon path={ICONS[name]} />
    </Tile>
  );
  return (
    <div class="map-tools">
      <fieldset aria-label={say("page-brick-battles-editor-tools")}>
        {(["pen", "box", "slide"] as const).map((each) =>
          tile(each, { pressed: each === tool, onClick: () => onTool(each) }),
        )}
      </fieldset>
      <fieldset aria-label={say("page-brick-battles-editor-mirror")}>
        {(["teams", "flanks"] as const).map((each) =>
          tile(each, { pressed: symmetry[each], onClick: () => onSymmetry({ ...symmetry, [each]: !symmetry[each] }) }),
        )}
      </fieldset>
      <div>
        {(["undo", "redo"] as const).map((each) =>
          tile(each, { disabled: !steps[each], onClick: () => steps[each]?.() }),
        )}
      </div>
    </div>
  );
}
