// Copies the address of what is shown.

import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Button } from "./controls.tsx";

export function CopyLink({ address }: { address: string }): VNode {
  const [outcome, setOutcome] = useState<{ address: string; words: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(new URL(address, location.href).href);
      setOutcome({ address, words: "Copied" });
    } catch {
      setOutcome({ address, words: "Copy it from the address bar" });
    }
  };
  return (
    <span class="copy" aria-live="polite">
      <Button onClick={copy}>{outcome?.address === address ? outcome.words : "Copy link"}</Button>
    </span>
  );
}
