/** Problems and answers as `princess.bridge` takes and gives them, and the table of options. */

import type { Room } from "../board/shape";
import type { Drawing, Placed } from "../editor/drawing";
import { listed } from "../kit/words";
import { type Results, ROWS, type RulesOf } from "./generated";

export type Puzzle = keyof Results;
export type Result<P extends Puzzle = Puzzle> = Results[P];
export type Rules<P extends Puzzle = Puzzle> = RulesOf[P];

/** What `puzzles.solve` is asked. */
export type Problem = {
  [P in Puzzle]: { puzzle: P; graph: Drawing; rules: Partial<Rules<P>> };
}[Puzzle];

export interface Answer<P extends Puzzle = Puzzle> {
  result: Result<P>;
  words: string;
  /** The checker's, if the site's build has already asked for it. */
  report?: Report;
}

export type ClaimStatus = "checked" | "not checked" | "false";

export interface Report {
  status: ClaimStatus;
  /** Whether solving again with `certify` would settle what was not checked. */
  certify_helps: boolean;
  claims: { key: string; statement: string; status: ClaimStatus; reason: string }[];
}

export type OptionValue = number | boolean | string | Room[] | null;
/** A puzzle's options by name, where they differ from the classic rules. */
export type Chosen = Record<string, OptionValue>;

/** As in `princess.core.options`. */
export interface Option {
  name: string;
  kind: "count" | "number" | "flag" | "room" | "rooms";
  default: OptionValue;
  label: string;
  phrase: string;
  fewest: boolean;
  advanced: boolean;
  blank: string;
  recorded_as: string;
  needs: string;
}

export const PUZZLES = Object.keys(ROWS) as Puzzle[];

export function optionsOf(puzzle: Puzzle): readonly Option[] {
  return ROWS[puzzle].options;
}

/** Those of `values` that are this puzzle's options and not their defaults. */
export function chosenFrom(puzzle: Puzzle, values: object): Chosen {
  const given = values as Partial<Chosen>;
  const changed = optionsOf(puzzle).filter(
    (option) => (given[option.name] ?? option.default) !== option.default,
  );
  return Object.fromEntries(changed.map(({ name }) => [name, given[name] ?? null]));
}

/** The options that a result was solved with. */
export function chosenIn(puzzle: Puzzle, result: object): Chosen {
  const held = result as Partial<Chosen>;
  const values = optionsOf(puzzle).map(({ name, recorded_as }) => [
    name,
    held[recorded_as || name],
  ]);
  return chosenFrom(puzzle, Object.fromEntries(values));
}

export function withDefaults<P extends Puzzle>(puzzle: P, chosen: Chosen): Rules<P> {
  const defaults = optionsOf(puzzle).map((option) => [option.name, option.default]);
  return { ...Object.fromEntries(defaults), ...chosen };
}

/** A phrase for each of these options that is not as in the classic rules. */
export function inWords(options: readonly Option[], chosen: Chosen): string[] {
  return options
    .filter(({ name, phrase }) => phrase && name in chosen)
    .map(({ name, phrase }) => {
      const value = chosen[name];
      return phrase.replace("{}", () => (Array.isArray(value) ? listed(value, 4) : String(value)));
    });
}

/** The Python that solves `graph` under these rules. */
export function solvingCall(puzzle: Puzzle, chosen: Chosen): string {
  const least = optionsOf(puzzle).find(({ name, fewest }) => fewest && chosen[name] === "fewest");
  const literal = (value: OptionValue) =>
    value === true ? "True" : value === false ? "False" : JSON.stringify(value);
  const keywords = Object.entries(chosen)
    .filter(([name]) => name !== least?.name)
    .map(([name, value]) => `${name}=${literal(value)}`);
  return `${puzzle}.${least ? ROWS[puzzle].fewest : "solve"}(${["graph", ...keywords].join(", ")})`;
}

export interface Example {
  name: string;
  title: string;
  drawing: Placed;
}

export interface Examples {
  opening: Example;
  gallery: Example[];
}

/** What the site's build works out, so that the page has something to show at once. */
export interface Prepared extends Examples {
  version: string;
  formats: Record<string, string>;
  writable: string[];
  /** Of the book's statements, by tag. */
  titles: Record<string, string>;
  /** For `opening`, as the puzzle that the playground opens with. */
  answer: Answer;
}
