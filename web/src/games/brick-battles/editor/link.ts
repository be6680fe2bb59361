/** A link that carries a map file after its #, which a browser sends to no server. */
import { say } from "../../../shell/kit/say";

export const EDITOR_PATH = "/maps/brick-battles";
// The file follows, deflated, in the base 64 of URLs.
const VERSION_1 = "#map1=";
const MOST_BYTES = 1 << 20;

export async function linkTo(file: string): Promise<string> {
  const packed = new Response(new Blob([file]).stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())));
  return EDITOR_PATH + VERSION_1 + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The file in an address's `hash`, if it has one. */
export async function fileIn(hash: string): Promise<Blob | undefined> {
  if (!hash.startsWith("#map")) return undefined;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    // A link that was pasted may have gained a full stop or a bracket.
    const base64 = /^#map1=([\w-]+)/.exec(hash)?.[1] ?? "";
    const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream.pipeThrough(limit)).blob();
  } catch {
    throw new Error(say("page-brick-battles-editor-bad-link"));
  }
}
