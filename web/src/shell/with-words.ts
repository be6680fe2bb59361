import { loadWords } from "./kit";

/** Waits for code that loads on demand, and for its catalogues, whose first line is `### Loads on demand.` */
export async function withWords<T>(catalogues: string | string[], code: Promise<T>): Promise<T> {
  const [loaded] = await Promise.all([code, ...[catalogues].flat().map(loadWords)]);
  return loaded;
}
