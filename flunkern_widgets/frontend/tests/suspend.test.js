import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { resume, suspend } from "../src/site/suspend.js";

const sample = (name) => readFileSync(new URL(`../../../tests/data/${name}.json`, import.meta.url), "utf8");
const answer = (tries, status = "open") => ({ asked: "Why?", tries, status, chosen: [] });
const lesson = (answers, work) => ({
  seed: "7",
  place: 1,
  steps: [{ name: "check", done: true, answers, work }],
});
const again = (progress) => resume(suspend(progress), "3").steps[0];

test("version 1 opens, and is written again as it was", () => {
  const frozen = sample("suspend-v1").trim();
  const progress = resume(frozen, "3");
  assert.deepEqual(progress.steps[1].answers.pair.tries, ["½", "2/7"]);
  assert.equal(progress.steps[1].answers.third.status, "shown");
  assert.equal(suspend(progress), frozen);
});

test("a picture's state gives way before any try", () => {
  const { work, answers } = again(lesson({ one: answer(["1", "2"]) }, { rounds: Array(3000).fill(1) }));
  assert.deepEqual([work, answers.one.tries], [undefined, ["1", "2"]]);
});

test("the most that can be typed fits, in ASCII, and right answers stay", () => {
  const noise = Array(49).fill("÷".repeat(120));
  const answers = Object.fromEntries(
    Array.from({ length: 14 }, (_, n) => [
      `q${n}`,
      n % 2 ? answer(noise) : answer([...noise, "2/7"], "right"),
    ]),
  );
  assert.match(suspend(lesson(answers)), /^[ -~]{1,4096}$/);
  for (let n = 0; n < 14; n += 2) assert.equal(again(lesson(answers)).answers[`q${n}`].tries.at(-1), "2/7");
});

test("what another package left there is not ours", () => {
  for (const data of [
    "",
    "null",
    "page=3",
    '{"version":2,"seed":"7","steps":[]}',
    '{"version":1,"seed":"7"}',
  ])
    assert.equal(resume(data, "3"), null);
});
