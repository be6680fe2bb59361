import "./shell/style/index.css";
import { render } from "preact";
import { App } from "./shell/app";
import { addCatalogues } from "./shell/kit";
import { startGuard } from "./shell/kit/guard";

const TIMEOUT_MS = 60_000;

/** `index.html` has already asked for them, so they arrive alongside the code. */
async function fetchCatalogues(): Promise<string> {
  const response = await fetch("/api/catalogues/en", { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`/api/catalogues/en: ${response.status}`);
  return response.text();
}

fetchCatalogues().then(
  (source) => {
    addCatalogues(source);
    startGuard();
    render(<App />, document.getElementById("app") ?? document.body);
  },
  (error) => {
    console.error(error);
    const notice = document.querySelector<HTMLTemplateElement>("#no-catalogues");
    if (notice) document.getElementById("app")?.append(notice.content);
  },
);
