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

const [menu, burger] = ["#fk-menu", ".fk-menu"].map((selector) => document.querySelector(selector));
if (menu && !("popover" in HTMLElement.prototype)) {
  burger?.addEventListener("click", () =>
    burger.setAttribute("aria-expanded", `${menu.toggleAttribute("data-open")}`),
  );
}
