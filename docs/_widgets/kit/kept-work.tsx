import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import { Keeper, type Keeping, type Values } from "./kept";
import { migrate } from "./migrate";
import { adopt, discard, keep, others, recall } from "./shelf";
import { Awake } from "./width";

/** A figure's work is named by its call, and so follows it to another page. */
export function nameOfWork(holder: HTMLElement): string {
  const answer = holder.closest<HTMLElement>("[data-answer]")?.dataset.answer;
  return answer ?? `${holder.dataset.widget}(${holder.dataset.arguments})`;
}

/** Keeps what its children give to `useKept`, and offers what other tabs have left in its place. */
export function KeptWork({ name, children }: { name: string; children?: ComponentChildren }) {
  // The first render has no values, as the build's had none.
  const [values, show] = useState<Values>();
  const latest = useRef<Values>({});
  const take = (next: Values) => {
    latest.current = next;
    show(next);
  };
  useLayoutEffect(() => {
    migrate();
    take(recall(name) ?? {});
  }, [name]);
  const keeping = useMemo<Keeping>(
    () => [
      values ?? {},
      (change) => {
        const next = change(latest.current);
        if (JSON.stringify(next) === JSON.stringify(latest.current)) return;
        keep(name, next);
        take(next);
      },
    ],
    [values],
  );

  const [shown, setShown] = useState("");
  const rivals = (values ? others<Values>(name) : []).filter(
    ({ value }) =>
      Object.keys(value).length > 0 && JSON.stringify(value) !== JSON.stringify(values),
  );
  const rival = rivals.find(({ stamp }) => stamp < shown) ?? rivals[0];
  const showRival = () => {
    adopt(name, rival);
    setShown(rival.stamp);
    take(rival.value);
  };
  const discardRival = () => {
    discard(name, rival.stamp);
    take({ ...latest.current });
  };
  return (
    <>
      <Awake.Provider value={values !== undefined}>
        <Keeper.Provider value={keeping}>{children}</Keeper.Provider>
      </Awake.Provider>
      {rival && (
        <div class="controls no-print">
          <small>Another tab has other work here.</small>
          <span>
            <Button quiet onClick={showRival}>
              Show it
            </Button>
            <Button quiet onClick={discardRival}>
              Discard it
            </Button>
          </span>
        </div>
      )}
    </>
  );
}
