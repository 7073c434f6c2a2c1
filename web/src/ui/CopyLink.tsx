// Copies a link to a place.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { addressOf, type Place } from "../state/address.ts";
import { Button } from "./controls.tsx";

const COPIED_MILLISECONDS = 2000;

export function CopyLink({ place, label }: { place: () => Place; label: string }): VNode {
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async (): Promise<void> => {
    const link = new URL(addressOf(place()), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setIsCopied(true);
    } catch {
      prompt("Copy this link:", link);
    }
  };
  // The word lies over the label, so that the button keeps its size.
  return (
    <span class="copy">
      <Button onClick={copy}>{label}</Button>
      <output>{isCopied && "Copied"}</output>
    </span>
  );
}
