/** This browser's subscription to Web Push. */
import { effect, signal } from "@preact/signals";
import type { PushState } from "../../generated/push";
import { LANGUAGE, loadWords, remembered, say } from "../../shell/kit";
import { profile, request } from "../profile";

const ROUTE = "/api/me/push";

/** `on`, `off`, or empty until the player has said. */
export const pushChoice = remembered("push", "");
// The language that the server was last told.
const pushLanguage = remembered("push-language", "en");

effect(() => {
  if (!profile.value) pushChoice.value = "";
});

// An iPhone has these only in a page that was opened from the home screen.
const canPush = "serviceWorker" in navigator && "PushManager" in window && typeof Notification === "function";

export const permission = signal(canPush ? Notification.permission : null);

export const isPushOn = () => pushChoice.value === "on" && permission.value === "granted";

/** Call it straight from a press, or the browser won't ask. */
export async function turnPushOn(): Promise<void> {
  permission.value = await Notification.requestPermission();
  if (permission.value !== "granted") return;
  await subscribe();
  pushChoice.value = "on";
}

export async function turnPushOff(): Promise<void> {
  await request(ROUTE, undefined, "DELETE");
  pushChoice.value = "off";
  await (await (await registered())?.pushManager.getSubscription())?.unsubscribe();
}

/** A browser may change its subscription, and a server drops one that its service says is gone. */
export async function renewPush(): Promise<void> {
  if (isPushOn()) await subscribe().catch(() => {});
}

/** The player may have changed it in the browser's settings. */
export function rereadPermission(): void {
  if (canPush) permission.value = Notification.permission;
}

/** A notification's tag is the path of its page. */
export async function closeNotifications(paths: string[]): Promise<void> {
  for (const shown of (await (await registered())?.getNotifications()) ?? []) {
    if (paths.includes(shown.tag)) shown.close();
  }
}

const registered = () => navigator.serviceWorker.getRegistration();

async function subscribe(): Promise<void> {
  const [{ public_key, endpoint }] = await Promise.all([
    request<PushState>(ROUTE),
    navigator.serviceWorker.register("/service-worker.js"),
  ]);
  const { pushManager } = await navigator.serviceWorker.ready;
  let subscription = await pushManager.getSubscription();
  if (subscription?.endpoint !== endpoint) {
    await subscription?.unsubscribe();
    subscription = await pushManager
      .subscribe({ userVisibleOnly: true, applicationServerKey: public_key })
      .catch(() => {
        throw new Error(say("page-notify-no-service"));
      });
  } else if (pushLanguage.value === LANGUAGE) return;
  await loadWords("push");
  await request(ROUTE, { ...subscription.toJSON(), language: LANGUAGE });
  pushLanguage.value = LANGUAGE;
}
