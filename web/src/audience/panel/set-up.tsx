import { useEffect, useState } from "preact/hooks";
import { Button, Icon, LANGUAGE, messageOf, Problem, say, sayWithElements, worded } from "../../shell/kit";
import { LanguageMenu } from "../../shell/language-menu";
import { isLocal, ShareLink } from "../../shell/table/share";
import type { SectionProps } from "./section";

export function SetUp({ connection, welcome, controls }: SectionProps) {
  const [typed, setTyped] = useState(controls.channel);
  const [problem, setProblem] = useState("");
  const [language, setLanguage] = useState(LANGUAGE);
  const overlay = new URL(controls.overlay_url);
  if (language !== "en") overlay.searchParams.set("language", language);
  useEffect(() => setTyped(controls.channel), [controls.channel]);
  const { state, detail_data, restrictions } = controls.twitch;
  const isRestricted = Boolean(restrictions?.length);
  const icon = state === "connected" ? "check" : state === "off" || state === "connecting" ? "broadcast" : "warning";
  const leaving = controls.channel !== "" && typed === controls.channel;
  function setChannel(channel: string) {
    setProblem("");
    connection.ask({ type: "set-channel", channel }).catch((error) => setProblem(messageOf(error)));
  }
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setChannel(typed);
        }}
      >
        <h3>{say("page-shop-twitch")}</h3>
        <p class="soft">{say("page-shop-twitch-about")}</p>
        <div class="streaming-field">
          <input
            aria-label={say("page-shop-channel")}
            placeholder={say("page-shop-channel-placeholder")}
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Button kind={leaving ? "plain" : "primary"} onClick={() => setChannel(leaving ? "" : typed)}>
            {leaving ? say("page-shop-disconnect") : say("page-shop-connect")}
          </Button>
        </div>
        <Problem>{problem}</Problem>
        <p class="streaming-status" data-state={isRestricted ? "restricted" : state} role="status">
          <Icon name={isRestricted ? "warning" : icon} />
          <span>
            <strong>{say("page-shop-twitch-state", { state })}</strong> {worded(detail_data)}
          </span>
        </p>
      </form>
      <section>
        <h3>{say("page-shop-overlay")}</h3>
        <p class="soft">{say("page-shop-overlay-about")}</p>
        <LanguageMenu label={say("page-shop-overlay-language")} value={language} onChange={setLanguage} />
        <p class="soft">{say("page-shop-overlay-language-about")}</p>
        <ShareLink label={say("page-shop-overlay-link")} url={overlay.href} />
      </section>
      <section>
        <h3>{say("page-shop-phones")}</h3>
        {isLocal(welcome.audience_url) ? (
          <p class="soft">
            {sayWithElements("page-shop-link-is-local", {
              host: <code>--host 0.0.0.0</code>,
              public_url: <code>--public-url</code>,
            })}
          </p>
        ) : (
          <div class="streaming-phones">
            {welcome.audience_qr && <img src={welcome.audience_qr} alt={say("page-shop-qr")} />}
            <p class="soft">{say("page-shop-phones-about")}</p>
          </div>
        )}
        <ShareLink label={say("page-shop-audience-link")} url={welcome.audience_url} />
      </section>
    </>
  );
}
