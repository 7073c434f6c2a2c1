// Work in the background, tied to the input that it is for.

import { useEffect, useRef, useState } from "preact/hooks";

import { crash, Refusal } from "../engine/reply.ts";
import type { Watch } from "../engine/workers.ts";

export type Work<T> = (watch: Watch) => Promise<T>;

type Status<T> =
  | { is: "idle" | "stopped" }
  | { is: "running"; progress: number }
  | { is: "done"; value: T }
  | { is: "refused"; refusal: Refusal };

export interface Job<T> {
  status: Status<T>;
  /** The result, once there is one for the present input. */
  value: T | undefined;
  /** Stops any earlier work. */
  start: (work: Work<T>) => void;
  stop: () => void;
  /** Starts the last work anew. */
  restart: () => void;
}

/** When `input` changes, the work stops and its result is forgotten. `automatic` then starts. */
export function useJob<T>(input: unknown, automatic?: Work<T> | false): Job<T> {
  const key = JSON.stringify([input, Boolean(automatic)]);
  const [latest, setLatest] = useState<{ key: string; status: Status<T> }>();
  const running = useRef<AbortController | null>(null);
  const lastWork = useRef<Work<T> | null>(null);

  const start = async (work: Work<T>): Promise<void> => {
    running.current?.abort();
    lastWork.current = work;
    const own = (running.current = new AbortController());
    const tell = (status: Status<T>): void => {
      if (!own.signal.aborted) setLatest({ key, status });
    };
    const onProgress = (progress: number): void => tell({ is: "running", progress });
    onProgress(0);
    try {
      const value = await work({ signal: own.signal, onProgress });
      tell({ is: "done", value });
    } catch (error) {
      tell({ is: "refused", refusal: error instanceof Refusal ? error : crash(error) });
    }
    // After one portion has failed, the others are of no use.
    own.abort();
  };

  const stop = (): void => {
    running.current?.abort();
    setLatest({ key, status: { is: "stopped" } });
  };

  const restart = (): void => void (lastWork.current && start(lastWork.current));

  useEffect(() => {
    if (automatic) void start(automatic);
    else setLatest(undefined);
    return () => running.current?.abort();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- the key stands for all the input
  }, [key]);

  const waiting: Status<T> = automatic ? { is: "running", progress: 0 } : { is: "idle" };
  const status = latest?.key === key ? latest.status : waiting;
  return { status, value: status.is === "done" ? status.value : undefined, start, stop, restart };
}

export type AnyJob = Pick<Job<unknown>, "status" | "stop" | "restart">;

export function faultOf({ status }: AnyJob): Refusal | undefined {
  return status.is === "refused" ? status.refusal : undefined;
}
