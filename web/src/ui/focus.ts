// When the control that has the focus goes away, the keyboard would have to start from the top.

function heirWithin(near: HTMLElement): HTMLElement | null {
  return near.querySelector<HTMLElement>(".square[tabindex='0']") ?? near.querySelector("button");
}

export function keepFocusWithin(page: HTMLElement): void {
  // The control and all that holds it, the innermost first.
  let path: HTMLElement[] = [];
  page.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });

  const refocus = (): void => {
    if (path[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const heirs = path.filter((element) => element.isConnected).map(heirWithin);
    heirs.find(Boolean)?.focus({ preventScroll: true });
  };
  new MutationObserver(refocus).observe(page, { childList: true, subtree: true });
}
