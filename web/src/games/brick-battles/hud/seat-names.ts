// A seat whose player gave no name is called after its side, which also heads its card on the scoreboard.
import { type Message, message, type Text } from "../../../shell/kit/say";

const argument = ({ args }: Message, name: string) => args?.[name] as Text;

export function isSideName(name: Text): boolean {
  return typeof name !== "string" && name.id.startsWith("brick-battles-side-");
}

export function isNamedAfterSide(name: Text): boolean {
  return isSideName(name) || (typeof name !== "string" && name.id === "match-teammate");
}

/** "Casual bot (Future Knights 2)" becomes "Casual bot 2". Any other name stays. */
export function withoutSide(name: Text): Text {
  if (typeof name === "string" || name.id !== "match-one-of-two-bots") return name;
  const [bot, place] = [argument(name, "bot"), argument(name, "place")];
  if (typeof place === "string" || place.id !== "match-teammate") return bot;
  return message("page-brick-battles-numbered-bot", { bot, number: argument(place, "number") });
}
