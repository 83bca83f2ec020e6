"""Scripts for the page: what axe-core finds, and what does not fit the screen."""

AUDIT = """async () => {
  const passing = document.getAnimations().filter((each) => each.effect.getTiming().iterations === 1);
  await Promise.allSettled(passing.map((each) => each.finished));
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""

MISFITS = """([width, height]) => {
  const wide = [document.documentElement, ...document.querySelectorAll("dialog, .dialog-body")]
    .filter((box) => box.scrollWidth > Math.min(box.clientWidth, width))
    .map((box) => `${box.tagName}.${box.className} is ${box.scrollWidth} wide`);
  const outside = [...document.querySelectorAll(".hand .card, .rack .place, .actions button, .bar .button, dialog")]
    .map((piece) => [piece, piece.getBoundingClientRect()])
    .filter(([piece, { left, top, right, bottom, height: tall }]) => {
      const foot = piece.matches(".card") && width > height ? tall / 3 : 1; // sideways, cards sink into the edge
      return left < -1 || top < -1 || right > width + 1 || bottom > height + foot;
    })
    .map(([piece, box]) => `${piece.ariaLabel ?? piece.innerText} ends at ${box.right}, ${box.bottom}`);
  // A card is read by its top left corner.
  const plates = [...document.querySelectorAll(".seat .plate")].map((plate) => plate.getBoundingClientRect());
  const covered = [...document.querySelectorAll(".middle .played, .sevens [role=img]")]
    .filter((card) => {
      const { x, y } = card.getBoundingClientRect();
      const [left, top] = [x + 2, y + 2];
      return plates.some((box) => box.left < left && left < box.right && box.top < top && top < box.bottom);
    })
    .map((card) => `${card.ariaLabel} is under a name plate`);
  const spilt = [...document.querySelectorAll(".ranking .place")]
    .filter((place) => place.scrollWidth > place.clientWidth)
    .map((place) => `place ${place.innerText} is outside its circle`);
  return [...wide, ...outside, ...covered, ...spilt];
}"""

# What a card table clips or lays over something else. The cards of a hand, a run or a trick may overlap each other.
OVERLAPS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
  const name = (each) => `${each.className} "${each.ariaLabel ?? each.innerText}"`;
  const kinds = [".played", ".hand .card", ".sevens .card", ".stock .card"];
  const parts = all(`${kinds}, .plate, .contract, .trump, .prompt, .actions button, .middle .caption, .passing .card,
    .draw .card, .seat .avatar, .bar .title, .bar .button, .facts li`);
  const faults = [];
  for (const [index, one] of parts.entries()) {
    const a = one.getBoundingClientRect();
    const foot = one.matches(".hand .card") && innerWidth > innerHeight ? a.height / 3 : 1;
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + foot)
      faults.push(`${name(one)} is off the screen`);
    for (const other of parts.slice(index + 1)) {
      if (one.contains(other) || kinds.some((kind) => one.matches(kind) && other.matches(kind))) continue;
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${name(one)} overlaps ${name(other)}`);
    }
  }
  for (const text of all(".bar h1, .round-count, .contract, .notes, .prompt, .trump, .actions button"))
    if (text.scrollWidth > text.clientWidth + 1) faults.push(`${name(text)} is cut short`);
  return faults;
}"""
