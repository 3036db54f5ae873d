import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Door, neighbours, type Room, toNumber } from "../board";
import { Button } from "../kit";
import {
  addDoor,
  doorIndex,
  type Placed,
  probabilitiesOf,
  removeDoor,
  renameRoom,
  setProbability,
  setTime,
  timesOf,
} from "./drawing";

export type Subject = { room: Room } | { door: Door };

/** Keeps a phone from changing what is typed. */
export const VERBATIM = {
  autocapitalize: "off",
  autocomplete: "off",
  // The capital makes it an attribute. As a property it is a boolean, which "off" would turn on.
  autoCorrect: "off",
  spellcheck: false,
} as const;

interface Props {
  drawing: Placed;
  subject: Subject;
  numbers: boolean;
  times: boolean;
  chances?: boolean;
  loops: boolean;
  start?: Room | null;
  /** With no drawing, nothing was changed. `room` is the room's name now. */
  onClose: (drawing?: Placed, room?: Room) => void;
}

const NUMBER = /^(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?(\/\d*[1-9]\d*)?$/i;

/** A door, and the way back if that has a time of its own. */
function waysOf(drawing: Placed, [a, b]: Door): Door[] {
  const ways = new Set([doorIndex(drawing, a, b), doorIndex(drawing, b, a)]);
  return drawing.doors.filter((_, at) => ways.has(at));
}

/** A small form beside a room or a door, for its name and its numbers. */
export function Details({
  drawing,
  subject,
  numbers,
  times,
  loops,
  start,
  onClose,
  ...props
}: Props) {
  const [noun, likely] = props.chances ? ["Chance", "0.9, 1/3 or 25%"] : ["Time", "3 or 2.5"];
  const form = useRef<HTMLFormElement>(null);
  const [error, setError] = useState("");
  const room = "room" in subject ? subject.room : null;
  const doors: Door[] =
    "door" in subject
      ? waysOf(drawing, subject.door)
      : (neighbours(drawing).get(subject.room) ?? []).map((other) => [subject.room, other]);
  const probability = room !== null && probabilitiesOf(drawing, start)[drawing.rooms.indexOf(room)];
  const hasLoop = room !== null && doorIndex(drawing, room, room) >= 0;
  const time = ([a, b]: Door) => timesOf(drawing)[doorIndex(drawing, a, b)];

  useLayoutEffect(() => {
    if (!form.current) return;
    const at =
      "room" in subject ? drawing.rooms.indexOf(subject.room) : doorIndex(drawing, ...subject.door);
    moveBeside(form.current, "room" in subject ? "[data-room]" : "[data-door]", at);
    const first = form.current.querySelector("input");
    first?.focus();
    first?.select();
  }, [subject]);

  function save(event: Event) {
    event.preventDefault();
    const fields = new FormData(form.current ?? undefined);
    const typed = (name: string) => String(fields.get(name) ?? "").trim();
    const number = (name: string) => typed(name).replace(",", ".");
    let next = drawing;
    for (const [at, door] of times ? doors.entries() : []) {
      const value = props.chances ? withoutPercent(number(`time-${at}`)) : number(`time-${at}`);
      if (value === time(door)) continue;
      if (!NUMBER.test(value))
        return setError(`A ${noun.toLowerCase()} is a number, 0 or more, such as ${likely}.`);
      next = setTime(next, ...door, value);
    }
    if (room === null) return onClose(next);
    if (numbers && number("probability") !== probability) {
      const value = withoutPercent(number("probability"));
      if (!NUMBER.test(value) || toNumber(value) > 1) {
        return setError("A probability is a number from 0 to 1, such as 0.25, 1/3 or 25%.");
      }
      next = setProbability(next, room, value, start);
    }
    if (loops && fields.has("loop") !== hasLoop)
      next = (hasLoop ? removeDoor : addDoor)(next, room, room);
    const name = typed("name") === room.trim() ? room : typed("name");
    if (name === room) return onClose(next, room);
    if (name === "") return setError("A room needs a name.");
    if (drawing.rooms.includes(name)) return setError(`There is already a room called ${name}.`);
    onClose(renameRoom(next, room, name), name);
  }

  const wayInWords = ([a, b]: Door) =>
    a === b ? "to stay" : room === null ? `from ${a} to ${b}` : `to ${b}`;
  const field = (label: string, name: string, value?: string) => (
    <label key={name}>
      <span>{label}</span>
      <input class="editor-field" name={name} defaultValue={value} {...VERBATIM} />
    </label>
  );
  return (
    <form
      ref={form}
      class="editor-details"
      aria-label={room === null ? "Door" : `Room ${room}`}
      onSubmit={save}
      onKeyDown={({ key }) => key === "Escape" && onClose(undefined, room ?? undefined)}
    >
      {room !== null && field("Name", "name", room)}
      {numbers && probability && field("Probability", "probability", probability)}
      {times && (
        <div class="editor-times">
          {doors.map((door, at) => field(`${noun} ${wayInWords(door)}`, `time-${at}`, time(door)))}
        </div>
      )}
      {loops && room !== null && (
        <label>
          <span>She may stay here</span>
          <input type="checkbox" name="loop" defaultChecked={hasLoop} />
        </label>
      )}
      {error && <div role="alert">{error}</div>}
      <div class="editor-details-buttons">
        <Button quiet onClick={() => onClose(undefined, room ?? undefined)}>
          Cancel
        </Button>
        <Button primary type="submit">
          Save
        </Button>
      </div>
    </form>
  );
}

/** "12.5%" as "0.125", by moving the point, so that it stays exact. */
function withoutPercent(text: string): string {
  const [, whole, part = ""] = /^(?=\.?\d)(\d*)(?:\.(\d*))?\s*%$/.exec(text) ?? [];
  if (whole === undefined) return text;
  const digits = whole.padStart(3, "0");
  return `${digits.slice(0, -2)}.${digits.slice(-2)}${part}`.replace(/\.?0*$/, "");
}

/** Puts the form under what it edits, without leaving the editor's sides. */
function moveBeside(form: HTMLElement, selector: string, index: number): void {
  const editor = form.closest<HTMLElement>(".editor");
  const target = editor?.querySelectorAll(selector)[index]?.getBoundingClientRect();
  if (!editor || !target) return;
  const frame = editor.getBoundingClientRect();
  // The projector scales what is measured, and not what is set.
  const scale = frame.width / editor.offsetWidth;
  const left = (target.x + target.width / 2 - frame.x) / scale - form.offsetWidth / 2;
  form.style.left = `${Math.max(0, Math.min(left, editor.offsetWidth - form.offsetWidth))}px`;
  form.style.top = `${(target.y + target.height / 2 - frame.y) / scale + 30}px`;
}
