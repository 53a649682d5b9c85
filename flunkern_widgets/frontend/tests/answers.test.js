import assert from "node:assert/strict";
import { test } from "node:test";
import { Answers, blank, merge, readCourse } from "../src/course/answers.js";
import { Store } from "../src/transport/store.js";
import { FakeStorage, sample } from "./fakes.js";

const LESSON = { lesson: "3", seed: "1" };
const answer = (status, ...tries) => ({ asked: "How likely?", tries, status, chosen: [] });
const step = (fields) => ({ name: "tree", phase: "calculate", done: false, answers: {}, ...fields });
const progress = (at, ...steps) => ({ ...LESSON, title: "Forced", place: at, at, steps });

function merged(...all) {
  const course = blank();
  for (const fresh of all) merge(course, fresh);
  return course.lessons;
}

function holding(json, room) {
  const area = new FakeStorage(room);
  if (json) area.setItem("flunkern.course", json);
  return { area, answers: new Answers(new Store(() => area)) };
}

for (const version of [1, 2])
  test(`a course of version ${version} opens whole`, () => {
    const json = sample(`course-v${version}`);
    assert.deepEqual(readCourse(json), { ...JSON.parse(json), version: 2 });
  });

test("a stored course of version 1 is written as version 2, with its other lessons as they were", () => {
  const { area, answers } = holding(sample("course-v1"));
  const { lessons } = JSON.parse(sample("course-v1"));
  const { memory } = answers.keeping(LESSON);
  const kept = memory.load();
  assert.deepEqual(kept, lessons[2]);
  memory.save({ ...kept, steps: kept.steps.map((each) => ({ ...each, work: { trials: 10 } })) });
  const written = JSON.parse(area["flunkern.course"]);
  assert.deepEqual([written.version, written.name, answers.trouble], [2, "Ada", null]);
  assert.deepEqual(
    written.lessons.slice(0, -1),
    lessons.filter(({ lesson }) => lesson !== "3"),
  );
  assert.deepEqual(memory.load().steps[0], { ...kept.steps[0], work: { trials: 10 } });
});

test("what is no course of ours, or a newer one, is named", () => {
  const changed = (fields) => JSON.stringify({ ...blank(), ...fields });
  assert.throws(() => readCourse(changed({ version: 3 })), { message: "course.newer" });
  const lessons = [progress(1, step({ answers: { third: answer("open", 7) } }))];
  for (const json of ["{", "null", sample("record-v1"), changed({ version: 0 }), changed({ lessons })])
    assert.throws(() => readCourse(json), { message: "course.not_answers" });
});

test("in either order, a merge keeps the further answer and the later work", () => {
  const early = progress(
    1,
    step({
      done: true,
      work: "early",
      question: "a",
      answers: { a: answer("right", "1"), b: answer("open", "1"), c: answer("shown") },
    }),
  );
  const late = progress(
    2,
    step({
      work: "late",
      question: "b",
      answers: { a: answer("open", "2", "3"), b: answer("open", "1", "2") },
    }),
  );
  const answers = { a: answer("right", "1"), b: answer("open", "1", "2"), c: answer("shown") };
  const both = [progress(2, step({ done: true, work: "late", question: "b", answers }))];
  assert.deepEqual([merged(early, late), merged(late, early)], [both, both]);
});

test("work stays where a later tab did none, and goes where it was undone", () => {
  const worked = progress(1, step({ work: "bot" }), step({ name: "hands" }));
  assert.deepEqual(merged(worked, progress(2, step()))[0].steps, worked.steps);
  assert.equal(merged(worked, progress(2, step({ work: null })))[0].steps[0].work, null);
});

test("another seed is another lesson", () => {
  const [one, other] = [progress(1, step({ done: true })), { ...progress(2, step()), seed: "2" }];
  assert.deepEqual(merged(one, other), [one, other]);
});

test("looking at a lesson does not begin it", () => {
  const { area, answers } = holding();
  const { memory } = answers.keeping(LESSON);
  memory.save(progress(0, step()));
  assert.deepEqual([memory.load(), { ...area }], [null, {}]);
  memory.save(progress(0, step({ done: true })));
  assert.equal(memory.load().steps[0].done, true);
});

test("a damaged course is set aside, and the learner is told", () => {
  const { answers } = holding("{ cut off");
  assert.deepEqual(
    [answers.read(), answers.trouble, answers.setAside],
    [blank(), "course.damaged", "{ cut off"],
  );
});

test("answers that find no room last as long as the page, and the learner is told", () => {
  const { answers } = holding(null, 10);
  const { memory } = answers.keeping(LESSON);
  memory.save(progress(0, step({ done: true })));
  assert.deepEqual([memory.load().steps.length, answers.trouble], [1, "course.not_kept"]);
});

test("clearing also takes the answers that are on their way", () => {
  const { area, answers } = holding(sample("course-v2"));
  const { outbox } = answers.keeping(LESSON);
  outbox.store.set(outbox.key, sample("outbox-v1"));
  answers.clear();
  assert.deepEqual({ ...area }, {});
});
