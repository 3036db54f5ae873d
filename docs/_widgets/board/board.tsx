import { useMemo, useRef } from "preact/hooks";
import { useWidth } from "../kit/width";
import "./board.css";
import { Picture, type PictureProps } from "./picture";
import { type Framing, reserved, spaciousFit } from "./spacing";

export interface BoardProps extends PictureProps, Framing {
  /** Lay out for this many pixels, whatever the space, and scale the picture to fill it. */
  width?: number;
}

const PHONE = 320;
const DESKTOP = 660;

/** A graph, with layers, fitted to its container. */
export function Board(props: BoardProps) {
  const { shape, small, view, textSize } = props;
  const frame = useRef<HTMLDivElement>(null);
  const measured = useWidth(frame, small || props.width ? "" : view ? "window" : "board");
  const width = props.width ?? measured;
  // Until a script has measured the space there are two pictures, and the style sheet shows one.
  const [first, second] = useMemo(() => {
    const at = (pixels: number) => spaciousFit(props, pixels);
    if (width || small) return [at(width ?? 170)];
    const [wide, narrow] = [at(DESKTOP), at(PHONE)];
    return wide.width <= PHONE ? [wide] : [wide, narrow];
  }, [shape, width, small, textSize, JSON.stringify([view, reserved(props)])]);
  const scrolls = !props.width && first.width > (width ?? DESKTOP) + 1;
  return (
    <div
      ref={frame}
      class={`board${scrolls || (second && second.width > PHONE) ? " board-scrolls" : ""}`}
      tabIndex={scrolls && !props.onRoom ? 0 : undefined}
    >
      <Picture {...props} fit={first} class={second ? "board-if-wide" : ""} />
      {second && <Picture {...props} fit={second} class="board-if-narrow" />}
    </div>
  );
}
