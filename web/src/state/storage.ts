// What outlives the page. Where the browser forbids storage, it lasts as long as the page.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

const PREFIX = "queenside:";

export interface Store {
  /** Anything may have written there, so the caller checks what it gets. */
  recall: (key: string) => unknown;
  /** Tells whether the browser took it. Keeping `null` removes the key. */
  keep: (key: string, value: unknown) => boolean;
}

/** An event for each key that this tab writes, since the browser tells only the other tabs. */
const writes = new EventTarget();

function storeIn(area: () => Storage): Store {
  const unsaved = new Map<string, unknown>();
  return {
    recall(key) {
      try {
        if (unsaved.has(key)) return unsaved.get(key);
        return JSON.parse(area().getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    keep(key, value) {
      try {
        if (value === null) area().removeItem(PREFIX + key);
        else area().setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
      writes.dispatchEvent(new Event(key));
      return !unsaved.has(key);
    },
  };
}

export const ofBrowser = storeIn(() => localStorage);
export const ofTab = storeIn(() => sessionStorage);

/** What the browser has under `key`, kept up to date with what any tab writes. */
export function useStored(key: string): unknown {
  const [version, setVersion] = useState(0);
  useLayoutEffect(() => {
    const listeners = new AbortController();
    const refresh = (): void => setVersion((last) => last + 1);
    const onStorage = (event: StorageEvent): void => {
      if (event.key === null || event.key === PREFIX + key) refresh();
    };
    writes.addEventListener(key, refresh, listeners);
    addEventListener("storage", onStorage, listeners);
    // A page that comes back from the browser's cache has missed those events.
    addEventListener("pageshow", refresh, listeners);
    // Another component may have written since this one was rendered.
    refresh();
    return () => listeners.abort();
  }, [key]);
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the version stands for the storage
  return useMemo(() => ofBrowser.recall(key), [key, version]);
}

/** The last `most` results of some work, each under its input. */
export function recentResults(store: Store, name: string, most: number): Store {
  const all = (): [string, unknown][] =>
    [store.recall(name)].flat().filter(Array.isArray) as [string, unknown][];
  return {
    recall: (input) => new Map(all()).get(input),
    keep(input, result) {
      const others = all().filter(([own]) => own !== input);
      return store.keep(name, [[input, result], ...others].slice(0, most));
    },
  };
}
