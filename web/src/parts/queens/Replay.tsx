// The library's replay page for this position, over the playground.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Setup } from "../../engine/questions.ts";
import { ask } from "../../engine/workers.ts";
import { closeScreen } from "../../state/history.ts";
import { useJob } from "../../state/job.ts";
import { Button } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Progress } from "../../ui/Progress.tsx";

/** The frame has the keys, and no other way to reach this page. */
const PASS_ON_ESCAPE = `<script>
  addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage(key, "*"));
</script>`;

const onClose = (): void => closeScreen("watch");

export function Replay({ setup }: { setup: Setup }): VNode {
  const page = useJob<string>(setup, (watch) => ask("replay", setup, watch));
  useEffect(() => {
    const close = ({ data }: MessageEvent): void => void (data === "Escape" && onClose());
    addEventListener("message", close);
    return () => removeEventListener("message", close);
  }, []);
  return (
    <Dialog label="The search" kind="replay" onClose={onClose}>
      <div class="row">
        <Button onClick={onClose}>Back to the board</Button>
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
    </Dialog>
  );
}
