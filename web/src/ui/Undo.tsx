// Undo and Redo, as buttons and as keys.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Undoing } from "../state/steps.ts";
import { Button } from "./controls.tsx";

export function Undo({ undo, redo }: Undoing): VNode {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isOurs = (event.ctrlKey || event.metaKey) && ["z", "y"].includes(key);
      if (!isOurs || document.querySelector("dialog")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
  return (
    <>
      <Button isOff={!undo} onClick={() => undo?.()}>
        Undo
      </Button>
      <Button label="Redo" isOff={!redo} onClick={() => redo?.()}>
        ↷
      </Button>
    </>
  );
}
