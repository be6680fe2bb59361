import "./shell/style/index.css";
import { render } from "preact";
import { App } from "./shell/app";
import { loadWords } from "./shell/kit";
import { startGuard } from "./shell/kit/guard";

// Dark while the page loads. Only a stream's overlay is transparent.
document.documentElement.classList.toggle("dark", !/\/overlay\/*$/.test(location.pathname));

// `index.html` has already asked for these, so they arrive alongside the code.
loadWords("start").then(
  () => {
    startGuard();
    render(<App />, document.getElementById("app") ?? document.body);
  },
  (error) => {
    console.error(error);
    const notice = document.querySelector<HTMLTemplateElement>("#no-catalogues");
    if (notice) document.getElementById("app")?.append(notice.content);
  },
);
