// The library's replay page for this position, over the playground.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Setup } from "../../engine/questions.ts";
import { ask } from "../../engine/workers.ts";
import { useJob } from "../../state/job.ts";
import { Button } from "../../ui/controls.tsx";
import { Progress } from "../../ui/Progress.tsx";

/** The frame has the keys, and no other way to reach this page. */
const PASS_ON_ESCAPE = `<script>
  addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage(key, "*"));
</script>`;

export function Replay({ setup, onClose }: { setup: Setup; onClose: () => void }): VNode {
  const page = useJob<string>(setup, (watch) => ask("replay", setup, watch));
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    const close = ({ data }: MessageEvent): void => {
      if (data === "Escape") dialog.current?.close();
    };
    addEventListener("message", close);
    return () => removeEventListener("message", close);
  }, []);
  return (
    <dialog ref={dialog} class="replay" aria-label="The search" onClose={onClose}>
      <div class="row">
        <Button onClick={() => dialog.current?.close()}>Back to the board</Button>
        <Progress job={page} doing="Recording" />
      </div>
      {page.value && (
        <iframe
          title="The search"
          sandbox="allow-scripts"
          srcdoc={page.value + PASS_ON_ESCAPE}
          onLoad={(event) => event.currentTarget.focus()}
        />
      )}
    </dialog>
  );
}
