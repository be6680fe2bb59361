/**
 * Keeps taps, clicks and keys that were meant for the last screen away from a new question.
 *
 * It listens ahead of every control in an element of class `guarded`, and ahead of `useKeys`. While it may
 * ignore a press, those elements are `aria-disabled`.
 */
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTaken } from "./keys";
import { toast } from "./notices";
import { isSameSpot, type Press, Question } from "./question";
import { say } from "./say";
import { readStored } from "./stored";

// Tab, Escape and the browser's own keys choose nothing.
const CHOOSING_KEY = /^(.|Enter|Arrow.+|Backspace|Delete)$/u;
const IGNORED_BEFORE_SAYING_WHY = 2;

/** Null once a press has counted. */
let question: Question | null = null;
let ignoredPresses = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
/** `stale` is set if it was ignored, or if a question has come since it went down. */
let last: { press: Press; stale: boolean } | null = null;

/** Call it with what a screen asks, or null while it asks nothing. Each new key is a new question. */
export function useQuestion(key: unknown): void {
  useAsking(key, true);
}

/** The same for a question that the player's own choice brings up at once. It ignores only that press, repeated. */
export function useFollowUp(key: unknown): void {
  useAsking(key, false);
}

function useAsking(key: unknown, unforeseen: boolean): void {
  const asked = useRef<unknown>(null);
  useLayoutEffect(() => {
    if (key === null || key === asked.current) return;
    asked.current = key;
    ask(unforeseen);
  }, [key]);
}

function ask(unforeseen: boolean): void {
  if (readStored("guard") === false) return;
  const asking = new Question(unforeseen || !!question?.needsFirstLook(performance.now()), last?.press ?? null);
  question = asking;
  ignoredPresses = 0;
  if (last) last.stale = true;
  mark();
  // The second frame starts once the first has been painted.
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      asking.shownAt = performance.now();
      mark();
    }),
  );
}

export function withdrawQuestion(): void {
  question = null;
  mark();
}

function mark(): void {
  clearTimeout(timer);
  const wait = (question?.readyAt ?? 0) - performance.now();
  if (wait > 0 && Number.isFinite(wait)) timer = setTimeout(mark, Math.ceil(wait));
  // A follow-up takes a press anywhere else at once, so it looks ready until it has ignored one.
  const dimmed = wait > 0 && (!!question?.unforeseen || ignoredPresses > 0);
  for (const element of document.querySelectorAll(".guarded")) {
    if (wait > 0) element.setAttribute("aria-disabled", "true");
    else element.removeAttribute("aria-disabled");
    element.toggleAttribute("data-not-ready", dimmed);
  }
}

function pressOf(event: Event): Press {
  const at = event.timeStamp;
  if (event instanceof KeyboardEvent) return { at, spot: event.key === " " ? "enter" : event.key.toLowerCase() };
  if (!(event instanceof PointerEvent) || event.type === "click") return { at, spot: "enter" };
  const button = event.target instanceof Element ? event.target.closest("button, a") : null;
  return { at, spot: { x: event.clientX, y: event.clientY, button } };
}

function isGuarded(event: Event): boolean {
  const inside = event.target instanceof Element && event.target.closest(".guarded") !== null;
  if (!(event instanceof KeyboardEvent)) return inside;
  return (
    CHOOSING_KEY.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && (inside || !isTaken(event))
  );
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPress(event: Event): void {
  const press = pressOf(event);
  last = { press, stale: false };
  if (!question || !isGuarded(event)) return;
  if (question.ignores(press)) {
    last.stale = true;
    swallow(event);
    if (++ignoredPresses === IGNORED_BEFORE_SAYING_WHY) toast(say("page-play-look-first"));
  } else question = null;
  mark();
}

/** Whether this is the rest of a stale press: its key repeating, or its finger lifting. */
function endsStalePress(event: Event): boolean {
  return !!last?.stale && isGuarded(event) && isSameSpot(last.press, pressOf(event));
}

function listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, listener, { capture: true });
}

/** Call it once, before anything else listens to the window. */
export function startGuard(): void {
  listen("pointerdown", onPress);
  listen("pointerup", (event) => {
    if (!endsStalePress(event)) return;
    swallow(event);
    // A control that saw it go down must let go of it.
    event.target?.dispatchEvent(new PointerEvent("pointercancel", event));
  });
  listen("click", (event) => {
    // A click with no detail comes from a key or a screen reader.
    if (!event.detail) onPress(event);
    else if (last?.stale && isGuarded(event)) swallow(event);
  });
  listen("keydown", (event) => {
    if (!event.repeat) onPress(event);
    else if (endsStalePress(event)) swallow(event);
  });
  // Space presses a button as it comes up.
  listen("keyup", (event) => event.key === " " && endsStalePress(event) && event.preventDefault());
}
