import "./shell/style/index.css";
import { render } from "preact";
import { App } from "./shell/app";
import { addCatalogues } from "./shell/kit";

const catalogues = await fetch("/api/catalogues/en");
addCatalogues(await catalogues.text());
render(<App />, document.getElementById("app") ?? document.body);
