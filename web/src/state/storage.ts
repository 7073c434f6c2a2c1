// What outlives the tab. Where the browser forbids storage, it lasts as long as the page.

const unsaved = new Map<string, unknown>();

/** Anything may have written there, so the caller checks what it gets. */
export function recall(key: string): unknown {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`queenside:${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    localStorage.setItem(`queenside:${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
