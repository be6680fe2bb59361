import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { OpenStage } from "../../stage/open-stage";
import { play, worded } from "../kit";
import type { MountedScreen, ScreenModule, TableProps } from "../screen";
import type { Playback } from "./playback";

interface Props {
  module: ScreenModule;
  openStage?: OpenStage;
  table: TableProps;
  playback: Playback;
}

/** Holds a game's own screen to the contract, whether it is one of ours or a package's. */
export function OwnScreen({ module, openStage, table, playback }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const screen = useRef<MountedScreen | null>(null);
  const [failure, setFailure] = useState<{ error: unknown } | null>(null);
  if (failure) throw failure.error;

  useLayoutEffect(() => {
    const destroyed = new AbortController();
    const mounted = module.mount(element.current as HTMLElement, {
      openStage: (parent, label) => {
        if (!openStage) throw new TypeError("A screen that opens a stage must export needsWebGL = true.");
        return openStage(parent, label, destroyed.signal);
      },
      sound: play,
      worded,
      fail: (error) => setFailure({ error }),
    });
    screen.current = mounted;
    playback.setPlayer(async (event, showing) => void (await mounted.play?.(event, showing)));
    return () => {
      playback.setPlayer(null);
      mounted.destroy?.();
      destroyed.abort();
    };
  }, [module, playback]);
  useLayoutEffect(() => void screen.current?.update(table));

  return <div class="own-screen" ref={element} />;
}
