/** The page's language. The server chose it, in `server/web/document.py`. */
const html = globalThis.document?.documentElement;

export const LANGUAGE = html?.lang ?? "en";

/** For lists and capitals. The English catalogues are British, with no comma before "and". */
export const WORDS_LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

/** For numbers and dates: the browser's region, such as fr-CA, if it names one for this language. */
export const LOCALE =
  (html && navigator.languages.find((tag) => tag.match(/^(\w+)-([A-Z]{2}|\d{3})$/)?.[1] === LANGUAGE)) || WORDS_LOCALE;

/** Each language's own name, by its tag. */
export function languageNames(): Record<string, string> {
  return JSON.parse(html.dataset.languages as string);
}

export function chooseLanguage(tag: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a home network lacks
  document.cookie = `tumbledown-language=${tag}; path=/; samesite=lax`;
  location.reload();
}
