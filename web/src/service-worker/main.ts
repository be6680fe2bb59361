/** Shows pushes. It answers no request and keeps no copy of the page, so it can't serve a stale one. */

const worker = self as unknown as ServiceWorkerGlobalScope;

/** As `Push` in `server/protocol/push.py`. A worker may be older than its server, so fields are only ever added. */
interface Push {
  title: string;
  body: string;
  path: string;
  language: string;
}

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, path, language }: Push = (event.data as PushMessageData).json();
  // One about the same page takes the place of the last, and still rings.
  const replacing = { tag: path, renotify: true };
  const pictures = { icon: "/icons/192.png", badge: "/icons/badge.png" };
  event.waitUntil(worker.registration.showNotification(title, { body, lang: language, ...replacing, ...pictures }));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage(event.notification.tag));
});

/** No window is taken from another page, where a match may be going on. */
async function showPage(path: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((each) => new URL(each.url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}
