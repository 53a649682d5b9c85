// What keeps a person from reading the page as it stands. It knows none of our class names.
window.faultsOfLayout = (() => {
  /** Pixels by which two things may touch. */
  const SLACK = 1.5;
  const PINNED = ["fixed", "sticky"];
  const page = () => document.documentElement;

  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const meet = (a, b, across = SLACK) =>
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > across;
  const outAcross = (a, box) => a.left < box.left - SLACK || a.right > box.right + SLACK;
  const outDown = (a, box) => a.top < box.top - SLACK || a.bottom > box.bottom + SLACK;
  const filled = (style) => style.backgroundImage !== "none" || !/, 0\)$/.test(style.backgroundColor);

  function named(element) {
    const known = element.closest("[class]") ?? element;
    const name = `.${known.classList[0]}`;
    return known === element ? name : `${name} ${element.localName}`;
  }

  /** What an element's ancestors, and it itself, do to the text within. */
  function surroundings(element, known) {
    if (element === document.body) return { clips: [], scrolls: [] };
    if (known.has(element)) return known.get(element);
    const style = getComputedStyle(element);
    const outer = style.position === "fixed" ? { clips: [], scrolls: [] } : surroundings(element.parentElement, known);
    const own = { ...outer, style };
    if (style.clipPath === "inset(50%)") own.forScreenReaders = true;
    if (PINNED.includes(style.position)) own.pinned = element;
    if (style.display !== "inline" && !element.matches("math, math *")) own.block = element;
    // A label that is placed by coordinates may stand beside what it labels.
    if (style.position === "absolute") own.surface = null;
    if (own.block === element && (filled(style) || style.borderLeftWidth !== "0px")) own.surface = element;
    if (/auto|scroll/.test(style.overflowY)) Object.assign(own, { scrolls: [...outer.scrolls, element], clips: [] });
    else if (style.overflowX !== "visible" || /paint|strict|content/.test(style.contain))
      own.clips = [...outer.clips, element];
    if (style.textOverflow === "ellipsis") own.shortened = element;
    if (own.scrolls.at(-1) === element) own.surface = null;
    known.set(element, own);
    return own;
  }

  /** Each line of each text, as high as its capitals. */
  function linesIn(root, known) {
    const [lines, range] = [[], new Range()];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      const start = data.search(/\S/);
      if (start < 0 || !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
      const around = surroundings(element, known);
      if (around.forScreenReaders) continue;
      const size = Number.parseFloat(around.style.fontSize);
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, data.trimEnd().length);
      const rects = [...range.getClientRects()].filter(({ width }) => width);
      for (const { left, right, top, bottom } of rects) {
        const [x, y, half] = [(left + right) / 2, (top + bottom) / 2, size / 3];
        let box = around.style.writingMode.startsWith("vertical")
          ? { left: x - half, right: x + half, top, bottom }
          : { left, right, top: y - half, bottom: y + half };
        // A name can have any length. It may end in an ellipsis, as may a preview that has its whole as a title.
        const room = element.closest("bdi, [title]") && around.shortened?.getBoundingClientRect();
        if (room?.width >= 3.5 * size) box = shared(box, room);
        const seen = around.scrolls.reduce((part, pane) => shared(part, pane.getBoundingClientRect()), box);
        lines.push({ ...around, element, text: data.trim(), size, box, seen });
      }
    }
    return lines;
  }

  function* onItsOwn({ element, box, size, clips, scrolls, surface }, least) {
    // An exponent is smaller than its base.
    if (size < least - 0.05 && !element.closest("msup, msub, mfrac")) yield `is tiny (${size.toFixed(1)} px)`;
    if (!scrolls.length && outAcross(box, { left: 0, right: page().clientWidth })) yield "leaves the screen";
    for (const holder of new Set([...clips, surface].filter(Boolean))) {
      const edge = holder.getBoundingClientRect();
      if (outAcross(box, edge) || outDown(box, edge))
        yield `${clips.includes(holder) ? "is clipped by" : "spills out of"} ${named(holder)}`;
    }
    const pane = scrolls.at(-1);
    if (pane && pane.scrollHeight > pane.clientHeight + SLACK && pane.clientHeight < 4 * size)
      yield `has no room to scroll in ${named(pane)}`;
  }

  /** Whether `cover` lies on top, even once the line is scrolled to the middle. */
  function hides(cover, line, mayScroll) {
    scrollTo(0, mayScroll ? line.seen.top - innerHeight / 2 : 0);
    const moved = line.pinned && getComputedStyle(line.pinned).position === "fixed" ? 0 : scrollY;
    const seen = { ...line.seen, top: line.seen.top - moved, bottom: line.seen.bottom - moved };
    const edge = cover.getBoundingClientRect();
    const { left, right, top, bottom } = shared(seen, edge);
    const stack = meet(seen, edge) ? document.elementsFromPoint((left + right) / 2, (top + bottom) / 2) : [];
    scrollTo(0, 0);
    return stack.includes(cover) && stack.indexOf(cover) < stack.indexOf(line.element);
  }

  function* covered(root, lines, mayScroll) {
    const travel = mayScroll ? page().scrollHeight - innerHeight : 0;
    for (const cover of root.querySelectorAll(":not(svg *, math *, option)")) {
      const { left, right, top, bottom, width } = cover.getBoundingClientRect();
      if (!width) continue;
      // What is fixed to the screen passes over all that scrolls by.
      const fixed = cover.offsetParent === null && getComputedStyle(cover).position === "fixed";
      const edge = { left, right, top, bottom: bottom + (fixed ? travel : 0) };
      const near = lines.filter((line) => meet(line.seen, edge) && !cover.contains(line.element));
      if (!near.length || !filled(getComputedStyle(cover))) continue;
      for (const line of near) if (hides(cover, line, mayScroll)) yield [line, `is covered by ${named(cover)}`];
    }
  }

  function* colliding(lines) {
    const downwards = lines.toSorted((a, b) => a.seen.top - b.seen.top);
    for (const [place, a] of downwards.entries()) {
      for (let next = place + 1; downwards[next]?.seen.top < a.seen.bottom; next++) {
        const b = downwards[next];
        if (a.block === b.block || a.pinned !== b.pinned) continue;
        // Two texts on one surface need a gap between them, or they read as one.
        if (meet(a.seen, b.seen, a.surface === b.surface ? -2 : SLACK)) yield [a, `runs into ${named(b.element)}`];
      }
    }
  }

  /**
   * @param {number} least The smallest type, in pixels.
   * @param {boolean} mayScroll Downwards. Sideways, nothing may.
   * @returns {[fault: string, example: string][]}
   */
  return (least, mayScroll) => {
    scrollTo(0, 0);
    const root = document.querySelector(":modal") ?? document.body;
    const lines = linesIn(root, new Map());
    const found = [
      ...lines.flatMap((line) => [...onItsOwn(line, least)].map((fault) => [line, fault])),
      ...colliding(lines),
      ...covered(root, lines, mayScroll),
    ].map(([line, fault]) => [`${named(line.element)} ${fault}`, line.text.slice(0, 40)]);
    const whole = root === document.body ? page() : root;
    const [across, down] = [whole.scrollWidth - whole.clientWidth, whole.scrollHeight - whole.clientHeight];
    if (!lines.length) found.push(["the page is blank", ""]);
    if (across > 0) found.push(["the page scrolls sideways", `${across} px`]);
    if (down > SLACK && !mayScroll) found.push(["the page scrolls", `${down} px`]);
    return found;
  };
})();
