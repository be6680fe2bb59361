import { changed } from "../changes";

/** The version of the light wire, which `server/tables/light.py` writes. */
export const LIGHT = 1;
const WINDOW_BYTES = 32768;

/** Reads one socket's binary frames, which must be given in order and one at a time. */
export class LightReader {
  private last: unknown;
  private window = new Uint8Array(0);

  /** The update shares whatever didn't change with the one before. */
  async read(frame: ArrayBuffer): Promise<unknown> {
    const known = this.window.length;
    // A browser takes no preset dictionary, so the window goes first, as a stored block (RFC 1951, 3.2.4).
    const header = Uint8Array.of(0, known, known >> 8, ~known, ~known >> 8);
    const bytes = await inflate(joined([header, this.window, new Uint8Array(frame, 1)]));
    this.window = bytes.slice(-WINDOW_BYTES);
    this.last = changed(this.last, JSON.parse(new TextDecoder().decode(bytes.subarray(known))));
    return this.last;
  }
}

/** With no Blob or Response, each of which would wait for the page to draw a frame. */
async function inflate(compressed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  const chunks: Uint8Array[] = [];
  const readAll = async () => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  };
  await Promise.all([writer.write(compressed), writer.close(), readAll()]);
  return joined(chunks);
}

function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
