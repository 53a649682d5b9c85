import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Client } from "../src/transport/client.js";
import { Store } from "../src/transport/store.js";
import { FakeLine, FakeStorage, frame, sample } from "./fakes.js";

const [SLOW_AFTER, RESEND_AFTER, MOST_WAITING] = [700, 5000, 50];
const failed = { key: "notice.refused", values: {} };

beforeEach(() => mock.timers.enable());
afterEach(() => mock.timers.reset());

/** A page that shows its first frame, and has no connection yet. */
function loading(options) {
  const line = new FakeLine();
  return { line, client: new Client(line, { first: frame(0), ...options }) };
}

function opened(options) {
  const page = loading(options);
  page.client.opened();
  return page;
}

function remembering(kept) {
  const memory = {
    kept,
    load: () => memory.kept,
    save: mock.fn((snapshot) => {
      memory.kept = snapshot;
    }),
    refused: mock.fn(),
  };
  return memory;
}

function outboxIn(besideSnapshot) {
  const area = new FakeStorage();
  return { store: new Store(() => area), key: "outbox", besideSnapshot };
}

test("one message is out at a time, and the next carries the state that it led to", async () => {
  const { client, line } = opened();
  const first = client.send({ type: "a" });
  client.send({ type: "b" });
  line.show(0);
  line.show(0, { request: "of another view" });
  assert.deepEqual(line.sent, ["a@0"]);
  line.reply(4);
  assert.deepEqual(line.sent, ["a@0", "b@4"]);
  assert.equal((await first).state, 4);
  line.reply(5);
  assert.deepEqual([client.waiting, client.frame.screen, line.sent.length], [false, "screen 5", 2]);
});

test("what is done before the connection waits, and then goes in order", () => {
  const { client, line } = loading();
  for (const type of "abc") client.send({ type });
  assert.deepEqual([client.frame.screen, client.connected, line.sent], ["screen 0", false, []]);
  client.opened();
  for (const state of [1, 2, 3]) line.reply(state);
  assert.deepEqual([client.connected, line.sent], [true, ["a@0", "b@1", "c@2"]]);
});

test("without a first frame, an intent waits for one", () => {
  const { client, line } = opened({ first: null });
  client.send({ type: "a" });
  assert.deepEqual(line.sent, []);
  line.show(7);
  assert.deepEqual(line.sent, ["a@7"]);
});

test("after a silence the same message goes again, ever more patiently, until it is answered", () => {
  const { client, line } = opened();
  client.send({ type: "a" });
  line.show(3);
  const counts = [RESEND_AFTER - 1, 1, 2 * RESEND_AFTER - 1, 1].map((pause) => {
    mock.timers.tick(pause);
    return line.written.length;
  });
  assert.deepEqual(counts, [1, 2, 2, 3]);
  assert.deepEqual(line.written, Array(3).fill(line.written[0]));
  line.reply(4);
  mock.timers.tick(100 * RESEND_AFTER);
  assert.equal(line.written.length, 3);
});

test("after a break a message goes again with the state that it had", () => {
  const { client, line } = opened();
  client.send({ type: "a" });
  client.lost("class.offline");
  client.lost(null);
  mock.timers.tick(10 * RESEND_AFTER);
  assert.deepEqual([client.trouble, client.connected, line.sent], ["class.offline", false, ["a@0"]]);
  line.show(1);
  client.opened();
  assert.deepEqual([client.trouble, line.sent], [null, ["a@0", "a@0"]]);
});

test("a stale intent that cannot have been done gets the new state", async () => {
  const { client, line } = opened();
  const sent = client.send({ type: "a" });
  line.reply(6, { stale: true });
  line.reply(7);
  assert.deepEqual([line.sent, (await sent).stale], [["a@0", "a@6"], undefined]);
});

const DOUBTS = {
  silence: () => mock.timers.tick(RESEND_AFTER),
  break: (client) => {
    client.lost(null);
    client.opened();
  },
};
for (const [name, happen] of Object.entries(DOUBTS))
  test(`a stale intent that may have been done before a ${name} is not done twice`, async () => {
    const { client, line } = opened();
    const sent = client.send({ type: "a" });
    client.send({ type: "b" });
    happen(client);
    line.reply(1, { stale: true });
    assert.deepEqual(line.sent, ["a@0", "a@0", "b@1"]);
    assert.equal((await sent).stale, true);
  });

test("a decision is dropped while another waits", async () => {
  const { client, line } = opened();
  client.decide({ type: "move" });
  assert.deepEqual(await client.decide({ type: "twice" }), { stale: true });
  line.reply(1);
  client.decide({ type: "next" });
  assert.deepEqual(line.sent, ["move@0", "next@1"]);
});

test("a decision answers the screen on which it was made, and is dropped if that has gone", async () => {
  const { client, line } = loading();
  const decided = client.decide({ type: "move" });
  line.show(2);
  client.opened();
  line.reply(2, { stale: true });
  assert.deepEqual([line.sent, client.waiting], [["move@0"], false]);
  assert.equal((await decided).stale, true);
});

test("a decision behind our own intent or slice of work gets the state that these lead to", () => {
  const { client, line } = opened();
  client.send({ type: "speed" });
  client.decide({ type: "move" });
  line.reply(1);
  line.reply(2, { busy: true });
  client.decide({ type: "branch" });
  line.reply(3, { busy: true });
  assert.deepEqual(line.sent, ["speed@0", "move@1", "more@2", "branch@3"]);
});

test("of a dragged slider only the latest place is sent, and it is pending until it is shown", async () => {
  const { client, line } = opened();
  const drags = [1, 2, 3].map((place) => client.send({ type: "set", place }, { latest: "bluff" }));
  assert.deepEqual([client.pending("bluff").place, client.pending("other")], [3, undefined]);
  line.reply(1);
  assert.equal(client.pending("bluff").place, 3);
  line.reply(2);
  assert.deepEqual([line.written.map(({ place }) => place), client.pending("bluff")], [[1, 3], undefined]);
  assert.deepEqual(await drags[1], { stale: true });
});

test("a slider does not overtake what was done between two of its places", () => {
  const { client, line } = loading();
  client.send({ type: "low" }, { latest: "bluff" });
  client.send({ type: "run" });
  client.send({ type: "high" }, { latest: "bluff" });
  client.send({ type: "other" }, { latest: "bomb" });
  client.opened();
  for (const state of [1, 2, 3]) line.reply(state);
  assert.deepEqual(line.sent, ["low@0", "run@1", "high@2", "other@3"]);
});

test("a failure takes the intents behind it along, but not the queries", async () => {
  const { client, line } = opened();
  const sent = [
    client.send({ type: "count" }),
    client.send({ type: "score" }),
    client.decide({ type: "move" }),
  ];
  const asked = client.ask({ type: "csv" });
  line.reply(0, { failed });
  line.reply(0, { answer: "a,b" });
  assert.deepEqual([line.sent, client.waiting], [["count@0", "csv@0"], false]);
  for (const reply of await Promise.all(sent)) assert.deepEqual(reply.failed, failed);
  assert.deepEqual([await asked, "answer" in client.frame], ["a,b", false]);
});

test("a query that fails takes nothing along", async () => {
  const { client, line } = opened();
  const asked = client.ask({ type: "csv" });
  client.send({ type: "a" });
  line.reply(0, { failed });
  assert.deepEqual([await asked, line.sent], [undefined, ["csv@0", "a@0"]]);
});

test("work goes on while the session is busy, and gives way to the user", () => {
  const { client, line } = opened();
  line.show(1, { busy: true });
  assert.equal(client.waiting, false);
  line.reply(2, { busy: true });
  client.send({ type: "a" });
  line.reply(3, { busy: true });
  line.reply(4, { busy: true });
  line.reply(5);
  assert.deepEqual(line.sent, ["more@1", "more@2", "a@3", "more@4"]);
});

test("work that failed rests until the user does something", () => {
  const { client, line } = opened();
  line.show(1, { busy: true });
  line.reply(1, { busy: true, failed });
  line.show(1, { busy: true });
  assert.deepEqual(line.sent, ["more@1"]);
  client.send({ type: "a" });
  line.reply(2, { busy: true });
  assert.deepEqual(line.sent, ["more@1", "a@1", "more@2"]);
});

test("the hello goes first, and until its answer no frame is shown or saved", () => {
  const memory = remembering("kept");
  const { client, line } = loading({ memory });
  client.send({ type: "a" });
  client.opened();
  line.show(0, { snapshot: "blank", busy: true });
  assert.deepEqual([line.sent, line.written[0].snapshot], [["hello"], "kept"]);
  assert.deepEqual([client.frame, client.connected, memory.kept], [null, false, "kept"]);
  line.reply(9, { snapshot: "restored" });
  assert.deepEqual([client.frame.state, client.connected, line.sent], [9, true, ["hello", "a@9"]]);
  assert.deepEqual(memory.save.mock.calls[0].arguments, ["restored", "screen 9"]);
  assert.equal(memory.refused.mock.callCount(), 0);
});

test("a browser that has kept nothing says no hello, until it comes back from a break", () => {
  const { client, line } = opened({ memory: remembering(null) });
  client.send({ type: "a" });
  line.reply(1, { snapshot: "begun" });
  client.send({ type: "b" });
  client.lost(null);
  client.opened();
  line.reply(1);
  assert.deepEqual([line.sent, line.written[2].snapshot], [["a@0", "b@1", "hello", "b@1"], "begun"]);
});

test("a snapshot that is refused is reported before anything is saved over it", () => {
  const [memory, seen] = [remembering("damaged"), []];
  memory.refused = (why) => seen.push(why, memory.kept);
  const { client, line } = opened({ memory });
  line.reply(0, { failed, snapshot: "blank" });
  assert.deepEqual([seen, memory.kept], [[failed, "damaged"], "blank"]);
  assert.deepEqual([client.frame.state, line.sent], [0, ["hello"]]);
});

test("when the other side hangs up on a message, nothing is sent again", async () => {
  const outbox = outboxIn(false);
  const { client, line } = opened({ outbox });
  const sent = [client.send({ type: "huge" }), client.send({ type: "b" })];
  client.lost("class.too_large", true);
  client.opened();
  assert.deepEqual(
    [line.sent, client.trouble, outbox.store.get("outbox")],
    [["huge@0"], "class.too_large", null],
  );
  for (const reply of await Promise.all(sent)) assert.equal(reply.failed.key, "class.too_large");
});

test("another tab's newer snapshot is handed to the session, and the outdated frame is not shown", () => {
  const memory = remembering(null);
  const { client, line } = opened({ memory });
  memory.kept = "newer";
  memory.save.mock.mockImplementationOnce(() => false);
  client.send({ type: "a" });
  line.reply(1, { snapshot: "outdated" });
  assert.deepEqual([client.frame.state, line.sent, line.written[1].snapshot], [0, ["a@0", "hello"], "newer"]);
  line.reply(8, { snapshot: "newer" });
  assert.deepEqual([client.frame.state, line.sent.length], [8, 2]);
});

test("after a reload, a session that lived on gets the unanswered intent with its old state", () => {
  const outbox = outboxIn(false);
  const before = opened({ outbox });
  for (const type of "abc") before.client.send({ type });
  before.line.reply(1);
  before.client.close();
  const { line } = opened({ outbox, first: frame(2) });
  line.reply(2, { stale: true });
  line.reply(3);
  assert.deepEqual([line.sent, outbox.store.get("outbox")], [["b@1", "c@2"], null]);
});

test("after a reload, a session that restarts from the snapshot gets its intents anew", () => {
  const [outbox, memory] = [outboxIn(true), remembering(null)];
  const before = opened({ outbox, memory });
  for (const type of "ab") before.client.send({ type });
  before.line.reply(5, { snapshot: "after a" });
  before.client.close();
  const { line } = opened({ outbox, memory });
  line.reply(0);
  assert.deepEqual([line.sent, line.written[0].snapshot], [["hello", "b@0"], "after a"]);
});

for (const besideSnapshot of [false, true])
  test(`a decision keeps its state across a reload, ${besideSnapshot ? "with" : "without"} a snapshot`, () => {
    const outbox = outboxIn(besideSnapshot);
    loading({ outbox, first: frame(4) }).client.decide({ type: "move" });
    assert.deepEqual(opened({ outbox, first: frame(5) }).line.sent, ["move@4"]);
  });

test("no query and no file gets into the outbox", () => {
  const [outbox, bytes] = [outboxIn(false), new ArrayBuffer(3)];
  const { client, line } = opened({ outbox });
  client.send({ type: "open" }, { bytes });
  client.ask({ type: "peek", hand: ["tomato-5"] });
  assert.deepEqual([outbox.store.get("outbox"), line.bytes], [null, [bytes]]);
  client.send({ type: "a" });
  assert.deepEqual(outbox.store.json("outbox").waiting, [{ kind: "intent", intent: { type: "a" } }]);
});

test("an outbox of version 1 is sent, and is what the client writes", () => {
  const [outbox, frozen] = [outboxIn(false), JSON.parse(sample("outbox-v1"))];
  const { client } = opened({ outbox });
  for (const { kind, intent } of frozen.waiting) client[kind === "decision" ? "decide" : "send"](intent);
  assert.deepEqual(outbox.store.json("outbox"), frozen);
  outbox.store.set("outbox", sample("outbox-v1"));
  const { line } = opened({ outbox });
  for (const state of [1, 2]) line.reply(state);
  assert.deepEqual([line.sent, line.written[0].text], [["answer@0", "go@1", "click@2"], "1/4"]);
});

test("of a damaged or a newer outbox, only sound intents are sent", () => {
  const sound = { kind: "intent", intent: { type: "a" } };
  for (const [stored, sent] of [
    ["{", []],
    [JSON.stringify({ version: 1, waiting: 3 }), []],
    [JSON.stringify({ version: 2, waiting: [sound] }), []],
    [JSON.stringify({ version: 1, waiting: [null, { intent: { type: 3 } }, sound] }), ["a@0"]],
  ]) {
    const outbox = outboxIn(false);
    outbox.store.set("outbox", stored);
    assert.deepEqual(opened({ outbox }).line.sent, sent);
  }
});

test("only so many messages wait, and the next is told so", async () => {
  const { client, line } = loading();
  for (let count = 1; count < MOST_WAITING; count++) client.send({ type: "tap" });
  for (const type of ["low", "high"]) client.send({ type }, { latest: "bluff" });
  assert.equal((await client.send({ type: "too many" })).failed.key, "tools.waiting");
  client.opened();
  for (let state = 1; client.waiting; state++) line.reply(state);
  assert.deepEqual([line.sent.length, line.written.at(-1).type], [MOST_WAITING, "high"]);
});

test("it is slow from a while after an unanswered intent until nothing waits", () => {
  const [{ client, line }, seen] = [opened(), []];
  client.subscribe(() => seen.push(client.slow));
  for (const type of "abc") client.send({ type });
  mock.timers.tick(SLOW_AFTER - 1);
  line.reply(1);
  mock.timers.tick(SLOW_AFTER - 1);
  assert.deepEqual(seen, [false]);
  mock.timers.tick(1);
  line.reply(2);
  line.reply(3);
  mock.timers.tick(SLOW_AFTER);
  assert.deepEqual(seen, [false, true, true, false]);
});

test("dragging a slider does not hide that nothing is answered, and work alone is never slow", () => {
  const { client } = loading();
  for (let place = 0; place < 10; place++) {
    client.send({ type: "set", place }, { latest: "bluff" });
    mock.timers.tick(SLOW_AFTER / 2);
    assert.equal(client.slow, place > 0);
  }
  const working = opened({ first: frame(0, { busy: true }) });
  mock.timers.tick(SLOW_AFTER);
  assert.deepEqual([working.line.sent, working.client.slow], [["more@0"], false]);
});

test("half an emoji is replaced before it is sent", () => {
  const { client, line } = opened();
  client.send({ type: "join", names: ["🥕 \ud83e"] });
  assert.deepEqual(line.written[0].names, ["🥕 \ufffd"]);
});

test("a closed client sends and tells nothing more", () => {
  const [{ client, line }, listener] = [opened(), mock.fn()];
  client.subscribe(listener);
  client.send({ type: "a" });
  client.close();
  mock.timers.tick(10 * RESEND_AFTER);
  assert.deepEqual([line.closed, line.sent, listener.mock.callCount()], [true, ["a@0"], 0]);
});
