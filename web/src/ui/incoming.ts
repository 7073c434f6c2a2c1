// What is pasted or dropped anywhere on the page.

import { useLayoutEffect } from "preact/hooks";

export function useIncoming(onText: (text: string) => void, onFile: (file: File) => void): void {
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      // A spreadsheet copies its cells both as lines of text and as a picture.
      const file = text.trim().includes("\n") ? undefined : event.clipboardData?.files[0];
      const isInField =
        event.target instanceof Element && event.target.matches("textarea, [type=text]");
      if (file) onFile(file);
      else if (text.trim() && !isInField) onText(text);
      else return;
      event.preventDefault();
    };
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === "drop" && file) onFile(file);
    };
    const listeners = new AbortController();
    document.addEventListener("paste", onPaste, listeners);
    document.addEventListener("dragover", onDrag, listeners);
    document.addEventListener("drop", onDrag, listeners);
    return () => listeners.abort();
  }, [onText, onFile]);
}
