// On a phone, the control that was used may lie far below its result.

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight + 1;
}

/** Once the change is drawn, scrolls to `.result` unless all that it marks `.shown` is in view. */
export function revealResult(): void {
  requestAnimationFrame(() => {
    if ([...document.querySelectorAll(".shown")].every(isInView)) return;
    document.querySelector(".result")?.scrollIntoView();
  });
}
