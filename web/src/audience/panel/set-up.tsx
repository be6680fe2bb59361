import { useEffect, useState } from "preact/hooks";
import { Button, Icon, messageOf, Problem } from "../../shell/kit";
import { isLocal, ShareLink } from "../../shell/table/share";
import type { SectionProps } from "./parts";

const TWITCH_STATES = {
  off: "Not connected",
  connecting: "Connecting",
  connected: "Connected",
  "no-channel": "Not in the channel",
  retrying: "Disconnected",
};

export function SetUp({ line, welcome, controls }: SectionProps) {
  const [typed, setTyped] = useState(controls.channel);
  const [problem, setProblem] = useState("");
  useEffect(() => setTyped(controls.channel), [controls.channel]);
  const { state, detail } = controls.twitch;
  const leaving = controls.channel !== "" && typed === controls.channel;
  function tune(channel: string) {
    setProblem("");
    line.ask({ type: "set-channel", channel }).catch((error) => setProblem(messageOf(error)));
  }
  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          tune(typed);
        }}
      >
        <h3>Twitch chat</h3>
        <p class="soft">Viewers type commands in your chat. Tumbledown only reads it, and needs no login.</p>
        <div class="streaming-field">
          <input
            aria-label="Twitch channel"
            placeholder="Channel name or address"
            autocapitalize="off"
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Button kind={leaving ? "plain" : "primary"} onClick={() => tune(leaving ? "" : typed)}>
            {leaving ? "Disconnect" : "Connect"}
          </Button>
        </div>
        <Problem>{problem}</Problem>
        <p class="streaming-status" data-state={state} role="status">
          <Icon
            name={state === "connected" ? "check" : state === "off" || state === "connecting" ? "broadcast" : "warning"}
          />
          <span>
            <strong>{TWITCH_STATES[state]}.</strong> {detail}
          </span>
        </p>
      </form>
      <section>
        <h3>Overlay</h3>
        <p class="soft">
          Add this as a 1920 × 1080 browser source in your streaming program. It shows chat the shop and its answers,
          and follows you into each rematch.
        </p>
        <ShareLink label="Overlay link" url={controls.overlay_url} />
      </section>
      <section>
        <h3>Viewers on phones</h3>
        {isLocal(welcome.audience_url) ? (
          <p class="soft">
            This link works only on this computer. To let phones in, start the server with <code>--host 0.0.0.0</code>,
            or behind a tunnel with <code>--public-url</code>. Twitch viewers need neither.
          </p>
        ) : (
          <div class="streaming-phones">
            {welcome.audience_qr && <img src={welcome.audience_qr} alt="The audience link as a QR code" />}
            <p class="soft">Anyone with this link can back a side and tap the shop. It can't take a seat.</p>
          </div>
        )}
        <ShareLink label="Audience link" url={welcome.audience_url} />
      </section>
    </>
  );
}
