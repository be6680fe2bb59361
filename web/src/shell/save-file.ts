export function saveFile(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
