import { Icon, say } from "./kit";
import { chooseLanguage, LANGUAGE, languageNames } from "./kit/language";

interface Props {
  label?: string;
  value?: string;
  onChange?(tag: string): void;
}

/** With no props, it changes the page's own language. */
export function LanguageMenu({
  label = say("page-common-language"),
  value = LANGUAGE,
  onChange = chooseLanguage,
}: Props) {
  return (
    <label class="language-menu">
      <Icon name="globe" />
      {label}
      <select onChange={(event) => onChange(event.currentTarget.value)}>
        {Object.entries(languageNames()).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag} selected={tag === value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
