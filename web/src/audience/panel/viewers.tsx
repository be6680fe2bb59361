import { useEffect, useState } from "preact/hooks";
import type { Found, ViewerInfo } from "../../generated/shop";
import { Button, IconButton, messageOf, Name, SideMark, say, toast, worded } from "../../shell/kit";
import { change, type SectionProps } from "./section";
import { Setting } from "./switches";

const showFailure = (error: unknown) => toast(messageOf(error));

export function Viewers({ connection, board, controls }: SectionProps) {
  const [name, setName] = useState("");
  const [viewers, setViewers] = useState<ViewerInfo[]>();
  // The list changes only when asked to, so that no name moves under the pointer.
  const look = () =>
    connection
      .ask<Found>({ type: "find", name })
      .then((found) => setViewers([...found.viewers, ...found.muted]), showFailure);
  useEffect(() => void look(), [name]);
  async function mute({ id, muted }: ViewerInfo) {
    await connection.ask({ type: "mute", viewer: id, muted: !muted });
    setViewers((all) => all?.map((viewer) => (viewer.id === id ? { ...viewer, muted: !muted } : viewer)));
  }
  return (
    <>
      <Setting
        hint={say("page-shop-twitch-only-about")}
        title={say("page-shop-twitch-only")}
        on={controls.twitch_only}
        onChange={(twitch_only) => change(connection, { type: "set-shop", twitch_only })}
      />
      <section>
        <h3>{say("page-shop-latest-viewers")}</h3>
        <div class="streaming-field">
          <input
            type="search"
            aria-label={say("page-shop-find")}
            placeholder={say("page-shop-find-placeholder")}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <IconButton kind="plain" icon="again" label={say("page-shop-refresh")} onClick={look} />
        </div>
        {viewers?.length === 0 && (
          <p class="soft">
            {name
              ? say("page-shop-no-such-viewer")
              : board.simulated
                ? say("page-shop-only-simulated")
                : say("page-shop-no-viewers")}
          </p>
        )}
        <ul>
          {viewers?.map((viewer) => (
            <li key={viewer.id}>
              {viewer.side !== null && <SideMark side={viewer.side} />}
              <Name>{worded(viewer.name_data)}</Name>
              {viewer.muted ? (
                <span class="tag warn">{say("page-shop-muted")}</span>
              ) : (
                <span class="tag">{viewer.twitch ? say("page-shop-on-twitch") : say("page-shop-on-phone")}</span>
              )}
              <Button
                size="small"
                aria-label={say(viewer.muted ? "page-shop-unmute-viewer" : "page-shop-mute-viewer", {
                  name: viewer.name_data,
                })}
                onClick={() => mute(viewer).catch(showFailure)}
              >
                {viewer.muted ? say("page-shop-unmute") : say("page-shop-mute")}
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
