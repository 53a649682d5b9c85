// Bundles src/entries and styles/entries into built/. With --check it writes nothing, and fails if built/ is stale.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { transform } from "lightningcss";

// Students' phones are often old. Lightning CSS rewrites light-dark() for them, which esbuild cannot.
const OLDEST = { safari: 16, ios_saf: 16, chrome: 108, firefox: 121 };
const targets = Object.fromEntries(Object.entries(OLDEST).map(([browser, major]) => [browser, major << 16]));

const here = fileURLToPath(new URL(".", import.meta.url));
const built = join(here, "built");
const entries = ["src/entries", "styles/entries"].flatMap((folder) =>
  readdirSync(join(here, folder)).map((name) => join(here, folder, name)),
);

const { outputFiles } = await build({
  entryPoints: entries,
  entryNames: "[name]",
  outdir: built,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".svg": "dataurl" },
  write: false,
});
/** @param {import("esbuild").OutputFile} file */
const lowered = ({ path, contents, text }) =>
  path.endsWith(".css")
    ? `${transform({ filename: path, code: contents, minify: true, targets }).code}\n`
    : text;
const fresh = new Map(outputFiles.map((file) => [basename(file.path), lowered(file)]));
// Pyodide's package has no copy of its licence, the MPL 2.0, and that of Lightning CSS has.
const LICENSED = {
  "lit-html": "lit-html",
  fflate: "fflate",
  workbox: "workbox-core",
  pyodide: "lightningcss",
};
for (const [name, from] of Object.entries(LICENSED))
  fresh.set(`${name}.LICENSE`, readFileSync(join(here, "../../node_modules", from, "LICENSE"), "utf8"));

if (process.argv.includes("--check")) {
  const present = new Map(readdirSync(built).map((name) => [name, readFileSync(join(built, name), "utf8")]));
  const stale = [...new Set([...fresh.keys(), ...present.keys()])].filter(
    (name) => fresh.get(name) !== present.get(name),
  );
  if (stale.length) {
    console.error(`Stale bundles: ${stale.join(", ")}. Run "npm run build" and commit the result.`);
    process.exit(1);
  }
} else {
  rmSync(built, { recursive: true, force: true });
  mkdirSync(built);
  for (const [name, text] of fresh) writeFileSync(join(built, name), text);
}
