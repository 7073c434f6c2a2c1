// A modal dialog, which is open for as long as it is rendered.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  label: string;
  kind: "replay" | "form";
  /** The user has pressed Escape. */
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ label, kind, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const own = dialog.current;
    own?.showModal();
    // Closing gives the focus back to the control that opened it.
    return () => own?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={kind}
      aria-label={label}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      {children}
    </dialog>
  );
}
