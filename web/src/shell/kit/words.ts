/** Fetches catalogues as they are needed, each once. `server/web/catalogue_routes.py` says what each part holds. */
import { LANGUAGE } from "./language";
import { addCatalogues, hasMessage, say } from "./say";

const TIMEOUT_MS = 60_000;
const fetched = new Map<string, Promise<void>>();

async function fetchWords(part: string): Promise<void> {
  const address = `/api/catalogues/${LANGUAGE}/${part}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  if (response?.ok) return addCatalogues(await response.text());
  fetched.delete(part);
  throw new Error(hasMessage("page-common-part-not-loaded") ? say("page-common-part-not-loaded") : address);
}

/** `part` is `start`, a game's, or the name of a catalogue whose first line is `### Loads on demand.` */
export function loadWords(part: string): Promise<void> {
  const words = fetched.get(part) ?? fetchWords(part);
  fetched.set(part, words);
  return words;
}
