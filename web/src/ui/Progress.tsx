// What a job in the background is doing, and the button that stops it.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { type AnyJob, faultOf } from "../state/job.ts";
import { Button, Fault } from "./controls.tsx";

/** Most jobs end sooner, and a bar would only flicker. */
const QUIET_MILLISECONDS = 250;

interface ProgressProps {
  job: AnyJob;
  doing: string;
  /** For a job whose refusals stand beside a field. */
  hidesFault?: boolean;
}

function Running({ job, doing, progress }: ProgressProps & { progress: number }): VNode | null {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsSlow(true), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return null;
  return (
    <div class="progress">
      <span>
        {doing}… {progress > 0 && `${(100 * progress).toFixed(1)}%`}
      </span>
      {progress > 0 ? (
        <progress key="known" aria-label={doing} value={progress} />
      ) : (
        <progress key="unknown" aria-label={doing} />
      )}
      <Button onClick={job.stop}>Stop</Button>
    </div>
  );
}

export function Progress(props: ProgressProps): VNode | null {
  const { status } = props.job;
  if (status.is === "running") return <Running {...props} progress={status.progress} />;
  if (status.is === "stopped") {
    return (
      <div class="row">
        <Button onClick={props.job.restart}>Start again</Button>
        <output>Stopped, with no answer.</output>
      </div>
    );
  }
  const fault = !props.hidesFault && faultOf(props.job);
  return fault ? <Fault message={fault.message} /> : null;
}
