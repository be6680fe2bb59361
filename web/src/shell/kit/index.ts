/** What every game and page builds on. The design tokens are in `style/tokens.css`. */
export { Button, classes, IconButton } from "./button";
export { Confirm, Dialog } from "./dialog";
export { DieFace } from "./die-face";
export { sayForGame, titleFromId, turnCount } from "./game-words";
export { loadGame, loadGames, loadGamesInFull } from "./games";
export { useFollowUp, useQuestion } from "./guard";
export { useHelpSheet } from "./help-sheets";
export { messageOf, NO_TIMEOUT, RequestError, request, textOf } from "./http";
export { Icon, type IconName } from "./icon";
export { useKeys } from "./keys";
export { LANGUAGE, LOCALE, WORDS_LOCALE } from "./language";
export { media, reducedMotion, sleep } from "./motion";
export { announce, toast } from "./notices";
export { Brand, DeadEnd, Page, useTitle } from "./page";
export { pipsOf } from "./pips";
export {
  hasMessage,
  type Message,
  type MessageId,
  message,
  say,
  sayWithElements,
  type Text,
  worded,
} from "./say";
export { muted, play, type Sound } from "./sound";
export { readStored, remembered, writeStored } from "./stored";
export { useLoaded } from "./use-loaded";
export { Choices, Loading, Name, Panel, PlayerPlate, Problem, Prompt, SideMark } from "./widgets";
export { loadWords } from "./words";
