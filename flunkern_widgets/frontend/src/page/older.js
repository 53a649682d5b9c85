// Stand-ins for what older browsers lack.

// anywidget draws nothing without AbortSignal.any, which came late: Safari 17.4, Chrome 116, Firefox 124.
AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
};

const menu = document.querySelector(".fk-menu");
if (!Object.hasOwn(HTMLElement.prototype, "popover")) {
  menu?.addEventListener("click", () =>
    menu.setAttribute("aria-expanded", `${menu.getAttribute("aria-expanded") !== "true"}`),
  );
}
