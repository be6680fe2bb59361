/** A profile's devices: adding one, and signing one out. */
import { useRef, useState } from "preact/hooks";
import type { Device, LinkCode } from "../../generated/club";
import {
  Button,
  Confirm,
  Dialog,
  Loading,
  Name,
  Panel,
  Problem,
  say,
  sayWithElements,
  toast,
  useLoaded,
} from "../../shell/kit";
import { minutesAndSeconds } from "../../shell/table/clock-view";
import { isLocal } from "../../shell/table/share";
import { useAction } from "../../shell/use-action";
import { forgetProfile, request } from "../profile";
import { sync } from "../sync";
import { dateOf, useEverySecond } from "../time";
import { usePoll } from "../use-poll";

const WHILE_ADDING_MS = 2000;

function AddDevice({ onClose }: { onClose(): void }) {
  const [tries, setTries] = useState(0);
  const { value: link, problem } = useLoaded(async () => {
    const made = await request<LinkCode>("/api/me/links", {});
    return { ...made, endsAt: Date.now() + made.seconds * 1000 };
  }, [tries]);
  useEverySecond();
  const left = link ? Math.floor((link.endsAt - Date.now()) / 1000) : 0;
  return (
    <Dialog title={say("page-profile-add-device")} onClose={onClose}>
      <div class="stack club-link">
        <Problem>{problem}</Problem>
        {!link && !problem && <Loading>{say("page-common-loading")}</Loading>}
        {link && left > 0 && (
          <>
            <p>{say("page-profile-scan")}</p>
            <img src={link.qr} alt={say("page-profile-qr")} width="196" height="196" />
            <p>{sayWithElements("page-profile-or-type", { address: <code>{link.url.replace(/#.*/, "")}</code> })}</p>
            <code class="club-code">{link.code}</code>
            <p class="soft">{say("page-profile-code-lasts", { time: minutesAndSeconds(left) })}</p>
            {isLocal(link.url) && (
              <p class="soft">{sayWithElements("page-profile-code-local", { option: <code>--host 0.0.0.0</code> })}</p>
            )}
          </>
        )}
        {link && left <= 0 && (
          <>
            <p role="status">{say("page-profile-code-old")}</p>
            <Button kind="primary" icon="again" onClick={() => setTries(tries + 1)}>
              {say("page-profile-new-code")}
            </Button>
          </>
        )}
      </div>
    </Dialog>
  );
}

export function Devices() {
  const [devices, setDevices] = useState<Device[]>([]);
  const [adding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState<Device>();
  const { problem, run } = useAction();
  const known = useRef<Set<string>>(null);

  const load = async () => {
    const found = await request<Device[]>("/api/me/devices");
    if (found.some(({ id }) => known.current?.has(id) === false)) {
      setAdding(false);
      toast(say("page-profile-device-added"));
    }
    known.current = new Set(found.map(({ id }) => id));
    setDevices(found);
  };
  usePoll(
    () => run(load),
    () => (adding ? WHILE_ADDING_MS : Infinity),
    [adding],
  );
  const revoke = async ({ id, current }: Device) => {
    if (current) await sync();
    await request(`/api/me/devices/${id}`, undefined, "DELETE");
    return current ? forgetProfile() : load();
  };

  return (
    <Panel class="stack" title={say("page-profile-devices")}>
      <p class="soft">{say("page-profile-devices-about")}</p>
      <ul class="club-rows">
        {devices.map((device) => (
          <li key={device.id}>
            <div class="club-row-text">
              <strong>
                <Name>{device.name || say("page-profile-unnamed-device")}</Name>
              </strong>
              <span class="soft">
                {device.current
                  ? say("page-profile-this-device")
                  : say("page-profile-added", { date: dateOf(device.added_at) })}
              </span>
            </div>
            <Button size="small" onClick={() => setLeaving(device)}>
              {say("page-profile-sign-out")}
            </Button>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
      {/* Not before the list, which would push it from under a finger. */}
      {devices.length > 0 && (
        <Button kind="primary" icon="plus" onClick={() => setAdding(true)}>
          {say("page-profile-add-device")}
        </Button>
      )}
      {adding && <AddDevice onClose={() => setAdding(false)} />}
      {leaving && (
        <Confirm
          title={say("page-profile-sign-out-title")}
          yes={say("page-profile-sign-out")}
          no={say("page-profile-never-mind")}
          onYes={() => run(() => revoke(leaving))}
          onClose={() => setLeaving(undefined)}
        >
          {leaving.current
            ? say(devices.length > 1 ? "page-profile-sign-out-here" : "page-profile-sign-out-last")
            : say("page-profile-sign-out-other", { name: leaving.name || say("page-profile-unnamed-device") })}
        </Confirm>
      )}
    </Panel>
  );
}
