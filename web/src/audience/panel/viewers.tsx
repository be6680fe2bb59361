import { useEffect, useState } from "preact/hooks";
import type { Found, ViewerInfo } from "../../generated/shop";
import { Button, messageOf, Name, SideMark, toast } from "../../shell/kit";
import { change, type SectionProps, Setting } from "./parts";

export function Viewers({ line, board, controls }: SectionProps) {
  const [name, setName] = useState("");
  const [found, setFound] = useState<Found>();
  // The list changes only when asked to, so that no name moves under the pointer.
  const look = () => line.ask<Found>({ type: "find", name }).then(setFound, (error) => toast(messageOf(error)));
  useEffect(() => void look(), [name]);
  async function mute({ id, muted }: ViewerInfo) {
    await change(line, { type: "mute", viewer: id, muted: !muted });
    await look();
  }
  const viewers = [...(found?.viewers ?? []), ...(found?.muted ?? [])];
  return (
    <>
      <Setting
        hint="Phones can watch the shop, but not spend."
        title="Twitch viewers only"
        on={controls.twitch_only}
        onChange={(twitch_only) => change(line, { type: "set-shop", twitch_only })}
      />
      <section>
        <h3>Latest viewers</h3>
        <div class="streaming-field">
          <input
            type="search"
            aria-label="Find a viewer"
            placeholder="Find by name"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button icon="again" onClick={look}>
            Refresh
          </Button>
        </div>
        {found && !viewers.length && (
          <p class="soft">
            {name
              ? "Nobody has that name."
              : `Nobody yet.${board.simulated ? " Simulated viewers shop until a real one joins." : ""}`}
          </p>
        )}
        <ul>
          {viewers.map((viewer) => (
            <li key={viewer.id}>
              {viewer.side !== null && <SideMark side={viewer.side} />}
              <Name>{viewer.name}</Name>
              <span class="tag">{viewer.twitch ? "Twitch" : "phone"}</span>
              {viewer.muted && <span class="tag warn">muted</span>}
              <Button
                size="small"
                aria-label={`${viewer.muted ? "Unmute" : "Mute"} ${viewer.name}`}
                onClick={() => mute(viewer)}
              >
                {viewer.muted ? "Unmute" : "Mute"}
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
