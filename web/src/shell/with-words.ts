import { addCatalogues, say } from "./kit";

/** Waits for code that loads on demand, and for its catalogue, whose first line is `### Loads on demand.` */
export async function withWords<T>(catalogue: string, code: Promise<T>): Promise<T> {
  const response = await fetch(`/api/catalogues/en/${catalogue}`);
  if (!response.ok) throw new Error(say("page-common-http-status", { status: response.status }));
  addCatalogues(await response.text());
  return code;
}
