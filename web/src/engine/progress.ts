// The library calls this as it works, in a worker.

export function reportProgress(share: number): void {
  postMessage(share);
}
