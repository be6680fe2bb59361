/** Runs before each test file: in the page, the server supplies the catalogues. */
import { addCatalogues } from "../src/shell/kit/say";

const files = import.meta.glob<string>("../../src/tumbledown/**/en/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});
addCatalogues(Object.values(files).join("\n"));
