/** How a player is told of their turn, and how to install the page. */
import { muted, Panel, Problem, say } from "../../shell/kit";
import { useAction } from "../../shell/use-action";
import { isPushOn, permission, turnPushOff, turnPushOn } from "../notify/push";

const isInstalled = matchMedia("(display-mode: standalone)").matches;
const isIPhoneOrIPad = "standalone" in navigator && navigator.maxTouchPoints > 0;

function obstacle(): string | undefined {
  if (!isSecureContext) return say("page-notify-needs-https");
  if (permission.value === "denied") return say("page-notify-blocked");
  if (permission.value) return undefined;
  return isIPhoneOrIPad && !isInstalled ? say("page-notify-install-first") : say("page-notify-cannot");
}

function howToInstall(): string {
  if (isIPhoneOrIPad) return say("page-notify-install-apple");
  return isSecureContext ? say("page-notify-install-menu") : say("page-notify-install-needs-https");
}

export function NotifySettings() {
  const { busy, problem, run } = useAction();
  const [isOn, why] = [isPushOn(), obstacle()];
  const toggleSound = () => {
    muted.value = !muted.value;
  };
  return (
    <>
      <Panel class="stack" title={say("page-notify-heading")}>
        <label class="lock">
          <input
            type="checkbox"
            checked={busy ? !isOn : isOn}
            disabled={why !== undefined}
            onChange={() => run(isOn ? turnPushOff : turnPushOn)}
          />
          <span>
            <b>{say("page-notify-push")}</b> <span class="soft">{why ?? say("page-notify-push-about")}</span>
          </span>
        </label>
        <Problem>{problem}</Problem>
        <label class="lock">
          <input type="checkbox" checked={!muted.value} onChange={toggleSound} />
          <span>
            <b>{say("page-notify-sound")}</b> <span class="soft">{say("page-notify-sound-about")}</span>
          </span>
        </label>
      </Panel>
      {!isInstalled && (
        <Panel class="stack" title={say("page-notify-install")}>
          <p class="soft">{howToInstall()}</p>
        </Panel>
      )}
    </>
  );
}
