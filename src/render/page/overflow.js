// A box that is too narrow for its content says so, and takes the focus so that keys can scroll it.

/** @type {(box: Element) => void} */
function watchOverflow(box) {
  const sign = html("p", { class: "aside overflow", hidden: "" }, "↔ Scroll sideways for more");
  box.before(sign);

  function update() {
    const overflows = box.scrollWidth > box.clientWidth;
    sign.hidden = !overflows;
    if (overflows) box.setAttribute("tabindex", "0");
    else box.removeAttribute("tabindex");
  }
  new ResizeObserver(update).observe(box);
  new MutationObserver(update).observe(box, { childList: true });
}

for (const box of document.querySelectorAll(".scrolls")) watchOverflow(box);
