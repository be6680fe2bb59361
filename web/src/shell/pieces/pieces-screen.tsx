import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Sight } from "../../generated/tables";
import { classes, PlayerPlate, Prompt, play, toast, worded } from "../kit";
import { useHint } from "../play/hint";
import type { SightScreenProps } from "../play/plain-screen";
import { CountersView, ScoreView } from "./amounts";
import { useFit } from "./fit";
import { FormView } from "./form-view";
import { type Action, afterTap, fill, formsOf, isPointedAt, type Move, type Tap } from "./forms";
import { ItemsView, pickingOf, type Tapping } from "./items";
import "./pieces-screen.css";
import "./pieces.css";

type Piece = NonNullable<Sight["pieces"]>[number];

/** `picked` is by form. A draft lasts only while the same `question` is asked. */
interface Draft {
  question: string;
  taps: Tap[];
  picked: Record<string, Record<string, unknown>>;
}

const READING_MS = 700;
const NO_DRAFT: Draft = { question: "", taps: [], picked: {} };

const diceOf = ({ pieces = [] }: Sight) => pieces.flatMap((piece) => (piece.type === "dice" ? piece.faces : []));

/** Shows each event's sentence beside the pieces that its step leads to. */
function useEvents({ game, playback, sight, busy, jumps }: SightScreenProps): { pieces: Piece[]; said: string } {
  const [told, setTold] = useState<{ text: string; before: unknown; after: Sight } | null>(null);
  const drawn = told && busy && told.before === sight.view ? told.after : sight;
  const latest = useRef(drawn);
  latest.current = drawn;
  useEffect(() => setTold(null), [jumps]);
  useLayoutEffect(() => {
    playback.setPlayer(async (_event, { text, ms, wait, before }, after) => {
      if (!text && !ms) return;
      const isRoll = diceOf(after).length > 0 && String(diceOf(after)) !== String(diceOf(latest.current));
      play(isRoll ? "roll" : "place", { volume: 0.6 });
      setTold({ text, before, after });
      await wait(ms || READING_MS);
    });
    return () => playback.setPlayer(null);
  }, [playback]);
  // At a shared device, one seat's sentence isn't for the next.
  const isOurs = told && (!game.has_secrets || [null, sight.seat].includes(told.after.seat));
  return { pieces: drawn.pieces ?? [], said: isOurs ? told.text : "" };
}

/** Any game that describes its table in pieces. */
export default function PiecesScreen(props: SightScreenProps) {
  const { game, seats, sight, busy, step, viewSeat } = props;
  const [screen, dock] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const { pieces, said } = useEvents(props);
  const hint = useHint(props);
  const points = (!busy && props.scenario?.points) || [];
  useFit(screen, dock);
  useEffect(() => void (props.notice && toast(props.notice)), [props.notice]);

  const { pickings, forms, question } = useMemo(() => {
    const pickings = (sight.pieces ?? []).map((piece) =>
      piece.type === "score" || piece.type === "counters" ? { fields: [], values: [] } : pickingOf(piece),
    );
    const moves = sight.offers.map((offer, place) => ({
      offer,
      label: sight.labels_data?.[place] ?? "",
      choiceLabels: sight.choice_labels?.[place] ?? [],
    }));
    // Another seat's move at the same time leaves this the same, and so leaves a draft alone.
    const question = JSON.stringify([viewSeat, props.turns, props.jumps, sight.offers, pickings]);
    return { pickings, forms: formsOf(moves as Move[], pickings), question };
  }, [sight, props.jumps]);
  const [kept, setDraft] = useState(NO_DRAFT);
  const draft = kept.question === question ? kept : { ...NO_DRAFT, question };
  const act = async (action: Action) => (await props.act(action)) && setDraft(NO_DRAFT);

  // The button that was pressed may have gone, and the keyboard's place with it.
  useEffect(() => {
    if (busy || document.activeElement !== document.body) return;
    const first = ".piece-item.follows, .pieces-dock :is(:checked, select, [type=range], button)";
    screen.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }, [step, viewSeat, busy]);

  function tappingOf(piece: number, place: number): Tapping {
    const picking = pickings[piece];
    const next = busy || !picking ? null : afterTap(forms, draft.taps, picking, piece, place);
    return {
      chosen: draft.taps.some((tap) => tap.piece === piece && tap.place === place),
      follows: next?.follows ?? false,
      pointed: !!picking && isPointedAt(points, picking, place),
      tap: next && (() => setDraft({ ...draft, taps: next.taps })),
    };
  }

  function pieceView(piece: Piece) {
    const number = pieces.indexOf(piece);
    if (piece.type === "score") return <ScoreView key={number} {...piece} />;
    const label = worded(piece.label ?? "");
    return (
      <div key={number} class="piece">
        {label && <p aria-hidden={piece.type !== "counters"}>{label}</p>}
        {piece.type === "counters" ? (
          <CountersView {...piece} />
        ) : (
          <ItemsView {...{ game, piece, label }} tappingOf={(place) => tappingOf(number, place)} />
        )}
      </div>
    );
  }

  function sideView(side: number, edge: string) {
    return (
      <div class={classes("pieces-side", edge, `side-${side}`)}>
        {seats.map((player, seat) => {
          if (player.side !== side) return null;
          const own = pieces.filter((piece) => piece.seat === seat);
          const scores = own.filter(({ type }) => type === "score");
          return (
            <section key={seat} class="pieces-seat" aria-label={player.name}>
              <PlayerPlate table={props} seat={seat}>
                {scores.length > 0 && scores.map(pieceView)}
              </PlayerPlate>
              {own.filter((piece) => !scores.includes(piece)).map(pieceView)}
            </section>
          );
        })}
      </div>
    );
  }

  const near = seats[props.mine[0] ?? 0]?.side ?? 0;
  return (
    <div class={classes("pieces", props.mode === "play" && "seated")} ref={screen}>
      <div class="pieces-felt">
        {sideView(1 - near, "far")}
        <div class="pieces-middle">{pieces.filter(({ seat }) => (seat ?? null) === null).map(pieceView)}</div>
        {sideView(near, "near")}
      </div>
      <div class="pieces-controls">
        <div class="pieces-said">{hint.advice ?? (said && <Prompt waiting>{said}</Prompt>)}</div>
        <div class="pieces-dock" ref={dock}>
          {forms.map((form, place) => (
            <FormView
              key={form.key}
              {...{ game, busy, act }}
              form={fill(form, draft.taps, draft.picked[form.key] ?? {})}
              primary={place === 0}
              pointed={form.moves.some(({ offer }) => points.includes(offer.action.type))}
              pick={(name, value) => {
                const picked = { ...draft.picked[form.key], [name]: value };
                setDraft({ ...draft, picked: { ...draft.picked, [form.key]: picked } });
              }}
            />
          ))}
          {hint.button}
        </div>
      </div>
    </div>
  );
}
