import { useEffect, useState } from "preact/hooks";
import type { LabOption } from "../generated/jobs";
import type { GameInfo } from "../generated/tables";
import type { RuleValues } from "../shell/house-rules/schema";
import { Button, IconButton, request } from "../shell/kit";
import { botLevel } from "../shell/seats";

const TYPING_MS = 300;
const MOST_PLAYERS = 16;

/** The options under these house rules. While the rules make no sense, the last list stays. */
function useOptions(game: GameInfo, rules: RuleValues): LabOption[] | undefined {
  const [options, setOptions] = useState<LabOption[]>();
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      request<LabOption[]>("/api/lab/options", { game: game.id, rules }).then(
        (found) => wanted && setOptions(found),
        () => {},
      );
    const timer = setTimeout(ask, options ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [game, rules]);
  return options;
}

interface Props {
  game: GameInfo;
  rules: RuleValues;
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function OptionFields({ game, rules, granting, chosen, onChange }: Props & { granting: boolean }) {
  const options = useOptions(game, rules)?.filter(({ bought }) => bought || !granting);
  useEffect(() => {
    const left = chosen.filter((name) => options?.some((option) => option.name === name) ?? true);
    if (left.length < chosen.length) onChange(left);
  });
  return (
    <fieldset class="field-group lab-options">
      <legend>{granting ? "Items to give" : "Options to deny"}</legend>
      <p class="soft">Tick none to try them all.</p>
      <div>
        {options?.map(({ name, title }) => (
          <label key={name} class="lab-option">
            <input
              type="checkbox"
              checked={chosen.includes(name)}
              onChange={(event) =>
                onChange(event.currentTarget.checked ? [...chosen, name] : chosen.filter((one) => one !== name))
              }
            />
            {title}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function LeagueFields({ game, rules, chosen, onChange }: Props) {
  const options = useOptions(game, rules)?.filter(({ bought }) => !bought) ?? [];
  const styles = [
    ["", "As it likes"],
    ...options.map(({ name, title }) => [`no-${name}`, `Never: ${title}`]),
    ...options.map(({ name, title }) => [`always-${name}`, `Always: ${title}`]),
  ];
  const nameOf = (bot = "", style = "") => (style ? `${bot}/${style}` : bot);
  const next = styles.flatMap(([style]) => game.bots.toReversed().map((bot) => nameOf(bot, style)));
  const fresh = next.find((name) => !chosen.includes(name));
  return (
    <>
      {chosen.map((name, place) => {
        const [bot, style = ""] = name.split("/");
        return (
          <div key={place} class="lab-row">
            <label class="field">
              Player {place + 1}
              <select
                value={bot}
                onChange={(event) => onChange(chosen.with(place, nameOf(event.currentTarget.value, style)))}
              >
                {game.bots.map((one) => (
                  <option key={one} value={one}>
                    {botLevel(one)}
                  </option>
                ))}
              </select>
            </label>
            <label class="field">
              Style
              <select
                value={style}
                onChange={(event) => onChange(chosen.with(place, nameOf(bot, event.currentTarget.value)))}
              >
                {styles.map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
            <IconButton
              icon="trash"
              label={`Remove player ${place + 1}`}
              onClick={() => onChange(chosen.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      {fresh && chosen.length < MOST_PLAYERS && (
        <Button icon="plus" onClick={() => onChange([...chosen, fresh])}>
          Add a player
        </Button>
      )}
    </>
  );
}
