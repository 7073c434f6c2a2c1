// Prints a page of the library's, from a frame that is never seen.

export function printPage(html: string): void {
  const frame = document.createElement("iframe");
  frame.className = "unseen";
  frame.inert = true;
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.srcdoc = html;
  frame.addEventListener("load", () => frame.contentWindow?.print());
  // Some browsers return from `print` before they have read the page, so it stays until the next.
  document.querySelector("iframe.unseen")?.remove();
  document.body.append(frame);
}
