// Does a lesson and then a game, in a browser that has no driver, and posts how it went. `ANSWERS` come first.
const find = (selector) => document.querySelector(selector);
const tell = (text) => fetch("/result", { method: "POST", body: text });
const STAGE = ".fk-stage:not([hidden])";

async function until(look) {
  for (const end = Date.now() + 90_000; !look(); await new Promise((resolve) => setTimeout(resolve, 30)))
    if (Date.now() > end) throw new Error(`Gave up on ${look}: ${document.body.innerText}`);
  return look();
}

function type(text) {
  const box = find(`${STAGE} [name=answer]`);
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.form.requestSubmit();
}

async function lesson() {
  await until(() => find(`${STAGE} [name=answer]`));
  type("13");
  await until(() => find("[data-action=forward]"));
  while (find("[data-action=forward]")) {
    const { place } = find(".fk-stepper").dataset;
    find("[data-action=forward]").click();
    await until(() => find(".fk-stepper").dataset.place !== place);
    find(`${STAGE} :is([data-action=run], [data-action=deal], [data-action=next])`)?.click();
    while (find(`${STAGE} .fk-quiz[data-status=open]`)) {
      const [answer, options] = [ANSWERS[find(`${STAGE} .fk-quiz`).dataset.question], `${STAGE} [data-action=option]`];
      if (find(options)) document.querySelectorAll(options)[answer].click();
      else type(answer);
      await until(() => find(`${STAGE} .fk-quiz:is([data-status=right], [data-status=written])`));
      if (!find(`${STAGE} [data-action=onward]`)) break;
      find(`${STAGE} [data-action=onward]`).click();
      await until(() => find(`${STAGE} .fk-quiz[data-status=open]`));
    }
  }
  await tell(`lesson: ${find(`${STAGE} [data-figure=check] b`).textContent}`);
  // So that the game starts from saved memory.
  await until(() => find("html[data-fk-warm]"));
  location.assign("../../play/?players=2&seed=7");
}

async function game() {
  (await until(() => find("[data-name=speed] [value=fast]"))).click();
  const moves = ["[data-action=continue]", ".fk-step [data-move]", "[data-move=accuse][aria-disabled=false]", "[data-card][aria-disabled=false]"];
  await until(() => {
    if (find(".fk-table").dataset.waits !== "bot") moves.map(find).find(Boolean)?.click();
    return find(".fk-ending");
  });
  const kept = (await (await caches.open("flunkern-memory")).keys()).length;
  await tell(`game: ${find("#fk-site-notices").textContent || "over"}, memory: ${kept}`);
}

addEventListener("error", ({ message }) => tell(`error: ${message}`));
(location.pathname.includes("lessons") ? lesson : game)().catch((error) => tell(`error: ${error}`));
