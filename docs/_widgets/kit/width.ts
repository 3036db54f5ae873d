import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

/** False for a widget's first render, which must match the build's. */
export const Awake = createContext(false);

const lastWidths = new Map<string, number>();

/**
 * An element's width in pixels, or undefined until it has been measured. What is costly to draw
 * twice gives its `kind`, and starts with the width that the last of that kind had.
 */
export function useWidth(element: RefObject<HTMLElement | null>, kind = ""): number | undefined {
  const [width, setWidth] = useState(useContext(Awake) ? lastWidths.get(kind) : undefined);
  if (kind && width) lastWidths.set(kind, width);
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => target.clientWidth > 0 && setWidth(target.clientWidth);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}
