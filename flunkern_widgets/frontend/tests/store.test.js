import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../src/transport/store.js";
import { FakeStorage } from "./fakes.js";

function stored(room) {
  const area = new FakeStorage(room);
  return { area, store: new Store(() => area) };
}

test("a value outlasts the page, under a key of our own", () => {
  const { area, store } = stored();
  assert.equal(store.set("game", '{"moves":3}'), true);
  assert.deepEqual({ ...area }, { "flunkern.game": '{"moves":3}' });
  assert.deepEqual(new Store(() => area).json("game"), { moves: 3 });
  store.set("game", null);
  assert.deepEqual([{ ...area }, store.get("game")], [{}, null]);
});

test("what another tab stores is seen, and what is no JSON reads as none", () => {
  const { area, store } = stored();
  store.set("game", "1");
  new Store(() => area).set("game", "{");
  assert.deepEqual([store.get("game"), store.json("game"), store.json("absent")], ["{", null, null]);
});

test("with storage switched off, values last as long as the page", () => {
  const store = new Store(() => {
    throw new Error("denied");
  });
  assert.deepEqual([store.get("game"), store.keeps("game")], [null, false]);
  assert.deepEqual([store.set("game", "1"), store.get("game")], [false, "1"]);
  store.clear("game");
  assert.equal(store.get("game"), null);
});

test("a full storage keeps the old value, and the page the new one until there is room", () => {
  const { area, store } = stored(5);
  store.set("game", "old");
  assert.equal(store.set("game", "much longer"), false);
  assert.deepEqual(
    [store.get("game"), store.keeps("game"), area["flunkern.game"]],
    ["much longer", false, "old"],
  );
  assert.equal(store.keeps("other"), true);
  assert.deepEqual(
    [store.set("game", "new"), store.keeps("game"), area["flunkern.game"]],
    [true, true, "new"],
  );
});

test("damaged content is set aside, after what is there already", () => {
  const { area, store } = stored();
  for (const content of ["first", "second"]) {
    store.set("game", content);
    store.setAside("game");
  }
  assert.deepEqual({ ...area }, { "flunkern.game.damaged": "first\nsecond" });
  assert.equal(store.set("game", "sound"), true);
  store.discardDamaged("game");
  assert.deepEqual({ ...area }, { "flunkern.game": "sound" });
});

test("without room for a copy, damaged content is not overwritten until it is discarded", () => {
  const { area, store } = stored(10);
  store.set("game", "damaged");
  store.setAside("game");
  assert.deepEqual([store.get("game"), store.get("game.damaged")], [null, "damaged"]);
  assert.deepEqual([store.set("game", "new"), store.get("game")], [false, "new"]);
  assert.deepEqual({ ...area }, { "flunkern.game": "damaged" });
  store.discardDamaged("game");
  assert.deepEqual({ ...area }, { "flunkern.game": "new" });
  assert.deepEqual([store.keeps("game"), store.get("game.damaged")], [true, null]);
});

test("clearing takes every key that begins so, saved, unsaved or protected, and no other", () => {
  const { area, store } = stored(20);
  area.setItem("course", "x");
  store.set("evening", "y");
  store.set("course.outbox", "z");
  store.set("course", "badly damaged");
  store.setAside("course");
  store.clear("course");
  assert.deepEqual({ ...area }, { course: "x", "flunkern.evening": "y" });
  assert.deepEqual([store.get("course.damaged"), store.set("course", "new")], [null, true]);
});
