import "./shell/style/index.css";
import { render } from "preact";
import { Page } from "./shell/kit";

render(<Page />, document.getElementById("app") ?? document.body);
