/**
 * Puts messages into words, from the catalogues that the server shares with the page.
 *
 * Call these when drawing, never when a module loads: the catalogues arrive after the code.
 */
import { FluentBundle, FluentResource, FluentType, type FluentValue, type FluentVariable } from "@fluent/bundle";
import { type ComponentChildren, isValidElement, type VNode } from "preact";
import type { Catalogue } from "../../generated/catalogue";
import { LOCALE, WORDS_LOCALE } from "./language";

export interface Message {
  id: string;
  args?: Record<string, unknown>;
}

/** A string is shown as it is: a player's name, or the words of a game with no catalogue. */
export type Text = Message | string;
export type Argument = Text | number | readonly (Text | number)[];
export type MessageId = keyof Catalogue;

type Arguments<Id extends MessageId, Value> = [Catalogue[Id]] extends [never]
  ? []
  : [args: Record<Catalogue[Id], Value>];

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/;
// No text that a user typed holds a control character.
const ELEMENT_MARK = "\u0001";

/** An argument that is a message or a list. A translation may ask for one of its attributes, such as a case. */
class Words extends FluentType<Argument> {
  constructor(
    value: Argument,
    readonly wording?: string,
    readonly attribute?: string,
  ) {
    super(value);
  }

  items(): string[] {
    return ([this.value].flat() as (Text | number)[]).map((item) => {
      if (typeof item === "object") return worded(item, this.wording, this.attribute);
      return variable(item).toLocaleString(LOCALE);
    });
  }

  toString(): string {
    return this.items().join(" ");
  }
}

const itemsOf = (value: FluentValue | undefined) => (value as Words).items();

const FUNCTIONS = {
  LIST: ([items]: FluentValue[], { join }: Record<string, FluentValue>) =>
    new Intl.ListFormat(WORDS_LOCALE, { type: join === "or" ? "disjunction" : "conjunction" }).format(itemsOf(items)),
  JOIN: ([items]: FluentValue[], { separator = " " }: Record<string, FluentValue>) =>
    itemsOf(items).join(separator as string),
  CAPITAL: ([text]: FluentValue[]) => String(text).replace(/^./, (first) => first.toLocaleUpperCase(WORDS_LOCALE)),
  LOWER: ([text]: FluentValue[]) => String(text).toLocaleLowerCase(WORDS_LOCALE),
  // For possessives
  LAST_LETTER: ([text]: FluentValue[]) => String(text).slice(-1),
  ATTRIBUTE: ([text = ""]: FluentValue[], { name }: Record<string, FluentValue>) => {
    if (!(text instanceof Words)) return text;
    const words = new Words(text.value, text.wording, name as string);
    // Only a string can select a variant.
    return Array.isArray(text.value) ? words : String(words);
  },
};

const bundle = new FluentBundle(LOCALE, { functions: FUNCTIONS, useIsolating: false });

// Each entry's source by its id, until it is first needed. Parsing them all would delay the first draw.
const unparsed = new Map<string, string>();

export function addCatalogues(source: string): void {
  for (const entry of source.split(/^(?=[\w-]+ *=)/m)) {
    const id = entry.slice(0, entry.search(/[ =]/));
    if (!bundle.hasMessage(id)) unparsed.set(id, entry);
  }
}

/** Also parses the entries that this one refers to. */
function parseEntry(id: string): void {
  const entry = unparsed.get(id);
  if (entry === undefined) return;
  unparsed.delete(id);
  bundle.addResource(new FluentResource(entry));
  entry.match(/[\w-]+/g)?.forEach(parseEntry);
}

export function hasMessage(id: string): boolean {
  parseEntry(id);
  return bundle.hasMessage(id);
}

/** A message to word later, or to pass as an argument. The compiler checks its id and its arguments. */
export function message<Id extends MessageId>(id: Id, ...[args]: Arguments<Id, Argument>): Message {
  return { id, args };
}

export function say<Id extends MessageId>(id: Id, ...args: Arguments<Id, Argument>): string {
  return worded(message(id, ...args));
}

/** As `say`, for a sentence with elements among its arguments, such as a link. */
export function sayWithElements<Id extends MessageId>(
  id: Id,
  ...[args]: Arguments<Id, Argument | VNode>
): ComponentChildren {
  const given: Record<string, unknown> = args ?? {};
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    isValidElement(value) ? ELEMENT_MARK + name + ELEMENT_MARK : value,
  ]);
  return worded({ id, args: Object.fromEntries(marked) })
    .split(ELEMENT_MARK)
    .map((part, place) => (place % 2 ? (given[part] as VNode) : part));
}

/**
 * A text from the server, or from `message`, in words.
 *
 * `wording` names an attribute. The message, and each message in its arguments, uses that one if it has it.
 * `attribute` comes before it, and is for this message alone. With both, `.WORDING-ATTRIBUTE` comes first.
 */
export function worded(text: Text, wording?: string, attribute?: string): string {
  if (typeof text === "string") return text;
  parseEntry(text.id);
  const entry = bundle.getMessage(text.id);
  const names = [`${wording}-${attribute}`, attribute, wording];
  const pattern =
    names.map((name) => entry?.attributes[name ?? ""]).find((one) => one !== undefined) ?? entry?.value ?? null;
  if (pattern === null) {
    console.error(`No catalogue has the message '${text.id}'.`);
    return text.id;
  }
  const args = Object.entries(text.args ?? {}).map(([name, value]) => [name, variable(value as Argument, wording)]);
  const errors: Error[] = [];
  const words = bundle.formatPattern(pattern, Object.fromEntries(args), errors);
  for (const error of errors) console.error(`The message '${text.id}' can't be put into words: ${error.message}`);
  return words;
}

function variable(value: Argument, wording?: string): FluentVariable {
  if (typeof value === "number") return value;
  // Isolated, so that a right-to-left name can't reorder its sentence.
  if (typeof value === "string") return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  return new Words(value, wording);
}
