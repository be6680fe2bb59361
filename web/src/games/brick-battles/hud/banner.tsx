import { classes, Icon } from "../../../shell/kit";
import type { BannerText } from "../scene/animations/context";
import "./banner.css";

/** Screen readers hear the event's own sentence instead. */
export function Banner({ title, text, side, icon }: BannerText) {
  return (
    <p class={classes("bb-banner", `side-${side}`)} aria-hidden="true">
      <strong>
        {icon && <Icon path={icon} />} {title}
      </strong>
      {text}
    </p>
  );
}
