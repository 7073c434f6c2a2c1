// A list of states with Undo and Redo.

const MOST_STEPS = 300;

export interface Steps {
  steps: string[];
  /** The step that is shown. Those after it were undone. */
  at: number;
}

/** Each is absent if there is no step that way. */
export interface Undoing {
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export function areSteps(stored: unknown): stored is Steps {
  const { steps, at } = Object(stored);
  return Array.isArray(steps) && typeof steps[at] === "string";
}

export function current({ steps, at }: Steps): string {
  return steps[at] ?? "";
}

/** With `joinsLast`, one Undo takes back both this step and the last. */
export function after({ steps, at }: Steps, next: string, joinsLast = false): Steps {
  const kept = [...steps.slice(0, joinsLast ? at : at + 1), next].slice(-MOST_STEPS);
  return { steps: kept, at: kept.length - 1 };
}

/** `move` goes so many steps forward. */
export function undoing({ steps, at }: Steps, move: (by: number) => void): Undoing {
  const way = (by: number): (() => void) | undefined =>
    at + by in steps ? () => move(by) : undefined;
  return { undo: way(-1), redo: way(1) };
}
