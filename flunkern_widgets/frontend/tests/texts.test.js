import assert from "node:assert/strict";
import { test } from "node:test";
import { translator } from "../src/ui/texts.js";

const t = translator({ en: { says: "{name} says" } }, "en");

test("a name that runs right to left is isolated, and cannot end its own isolate", () => {
  for (const [name, shown] of [
    ["Ada", "Ada"],
    ["李明", "李明"],
    ["علي 2", "\u2068علي 2\u2069"],
    ["\u{1e900}\u{1e923}", "\u2068\u{1e900}\u{1e923}\u2069"],
    ["\u202eAda", "\u2068\u202eAda\u2069"],
    ["\u2069\u202eAda", "\u2068\u202eAda\u2069"],
    ["\u2067Ada", "\u2068\u2067Ada\u2069\u2069"],
  ])
    assert.equal(t("says", { name }), `${shown} says`);
});

test("each name of a list is isolated by itself", () => {
  assert.equal(t.list(["דן", "علي", "Ada"]), "\u2068דן\u2069, \u2068علي\u2069, and Ada");
});
