let found: string | null = null;

function probe(): string | null {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return null;
  let name = String(gl.getParameter(gl.RENDERER));
  if (name.startsWith("WebKit")) {
    const info = gl.getExtension("WEBGL_debug_renderer_info");
    if (info) name = String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL));
  }
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}

/** The name of the browser's WebGL renderer, or null if it has none. */
export function findRenderer(): string | null {
  found ??= probe();
  return found;
}
